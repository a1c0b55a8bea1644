import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, requireProgram, scratchFolder, ServerProcess } from '../core/index.js';

export const nginxPrograms = ['nginx', 'openssl'];

export interface Nginx {
  readonly url: string;
  /** The same site over TLS, with a self-signed certificate for 127.0.0.1 and `site.test`. */
  readonly secureUrl: string;
  readonly certificate: string;
  /** The folder that it serves. */
  readonly root: string;
  stop(): Promise<void>;
}

/** `directives` go into its one `server` block. */
export async function startNginx(directives = ''): Promise<Nginx> {
  const folder = scratchFolder('nginx');
  const root = join(folder, 'site');
  const [port, securePort] = await Promise.all([freePort(), freePort()]);
  mkdirSync(root);
  execFileSync(
    requireProgram('openssl'),
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -keyout key.pem -out cert.pem -subj /CN=site.test -addext subjectAltName=DNS:site.test,IP:127.0.0.1'.split(
      ' ',
    ),
    { cwd: folder, stdio: 'pipe' },
  );
  const temporaryPaths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
  access_log off; sendfile on; keepalive_requests 10000000;
  types { application/json json; text/html html; text/plain txt; }
  default_type application/octet-stream;
  ${temporaryPaths.join(' ')}
  server {
    listen 127.0.0.1:${port}; listen 127.0.0.1:${securePort} ssl;
    ssl_certificate cert.pem; ssl_certificate_key key.pem;
    root site;
    ${directives}
  }
}`,
  );
  const server = await new ServerProcess({
    program: 'nginx',
    args: ['-p', folder, '-e', 'stderr', '-c', join(folder, 'nginx.conf')],
    ready: securePort,
    folder,
  }).start();
  return {
    url: `http://127.0.0.1:${port}`,
    secureUrl: `https://127.0.0.1:${securePort}`,
    certificate: join(folder, 'cert.pem'),
    root,
    stop: () => server.stop(),
  };
}
