import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { freePort, requireProgram, scratchFolder, ServerProcess } from '../core/index.js';

export const sshdPrograms = ['sshd', 'ssh-keygen'];

/** An SSH server that lets the present user in with a throwaway key. Commands really run. */
export async function startSshd() {
  const folder = scratchFolder('sshd');
  const key = (name: string, type: string) => {
    const path = join(folder, name);
    execFileSync(requireProgram('ssh-keygen'), ['-q', '-t', type, '-N', '', '-f', path]);
    return { path, publicKey: readFileSync(`${path}.pub`, 'utf8').trim() };
  };
  const [host, second, user] = [
    key('host', 'ed25519'),
    key('host2', 'ecdsa'),
    key('id', 'ed25519'),
  ];
  const { uid, username } = userInfo();
  // Run by root, it wants a folder for privilege separation.
  if (uid === 0) mkdirSync('/run/sshd', { recursive: true });
  const port = await freePort();
  const settings = [
    `ListenAddress=127.0.0.1:${port}`,
    `AuthorizedKeysFile=${user.path}.pub`,
    'StrictModes=no',
    'PasswordAuthentication=no',
    'PidFile=none',
    // Keeps the user's own shell start-up files out of each command.
    `SetEnv=HOME=${folder}`,
  ];
  const server = await new ServerProcess({
    program: 'sshd',
    args: [
      ...['-D', '-e', '-f', '/dev/null', '-h', host.path, '-h', second.path],
      ...settings.flatMap((setting) => ['-o', setting]),
    ],
    ready: port,
    folder,
  }).start();
  return {
    ssh: { host: '127.0.0.1', port, username, privateKeyFile: user.path, hostKey: host.publicKey },
    secondHostKey: second.publicKey,
    strangerKey: { publicKey: user.publicKey, privateKeyFile: host.path },
    server,
    stop: () => server.stop(),
  };
}
