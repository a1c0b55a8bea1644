// Servers at their worst: each repeats what it was sent, credentials included.
import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { secret } from './marker.js';

const decoded = (line) =>
  Buffer.from(line.split(' ').at(-1), 'base64')
    .toString()
    .replace(/\p{Cc}/gu, ' ');

async function listen(server) {
  const sockets = new Set();
  server.on('connection', (socket) => sockets.add(socket.on('error', () => undefined)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => {
    for (const socket of sockets) socket.destroy();
    server.close();
  };
  return { address: `127.0.0.1:${server.address().port}`, stop };
}

/** An API, a token endpoint, a camera, a proxy and a gateway. A number in the path is the status. */
export async function startHttp(heard) {
  const answer = async ({ url, headers }, body) => {
    const echo = { url, headers, body, login: decoded(headers.authorization ?? '') };
    heard.push(JSON.stringify(echo));
    if (url === '/token')
      return { access_token: secret('issued').replace('"', ''), token_type: 'Bearer' };
    if (url.startsWith('/skills?')) return { skills: [{ id: 'echo', effect: 'read' }] };
    if (url !== '/skills/execute') return { ...echo, error: body, error_description: echo.login };
    return body.includes('"fail"')
      ? {
          success: false,
          error: { code: 'PERMISSION_DENIED', message: headers.authorization, details: echo },
        }
      : { success: true, data: {} };
  };
  const server = createHttpServer(async (request, response) => {
    const json = await answer(request, await text(request));
    response.writeHead(Number(/\/(\d{3})\b/.exec(request.url)?.[1] ?? 200), {
      'content-type': 'application/json',
      'www-authenticate': 'Basic realm="talkative"',
      'set-cookie': `session=${encodeURIComponent(secret('cookie'))}`,
      'x-seen': request.url,
    });
    response.end(JSON.stringify(json));
  });
  server.on('connect', ({ headers }, socket) =>
    socket.end(`HTTP/1.1 407 ${headers['proxy-authorization']}\r\n\r\n`),
  );
  return listen(server);
}

function startLines(heard, greeting, answer) {
  return listen(
    createServer((socket) => {
      socket.write(`${greeting}\r\n`);
      createInterface({ input: socket })
        .on('error', () => undefined)
        .on('line', (line) => {
          heard.push(line);
          socket.write(`${answer(line)}\r\n`);
        });
    }),
  );
}

export const startSmtp = (heard) =>
  startLines(heard, '220 ready', (line) =>
    line.startsWith('EHLO')
      ? '250-ready\r\n250 AUTH PLAIN XOAUTH2'
      : `535 refused ${line} ${decoded(line)}`,
  );

export const startImap = (heard) =>
  startLines(heard, '* OK [CAPABILITY IMAP4rev1] ready', (line) => {
    const [tag, name] = line.split(' ');
    return name === 'LOGIN' ? `${tag} NO [AUTHENTICATIONFAILED] refused ${line}` : `${tag} OK done`;
  });
