import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, scratchFolder, ServerProcess } from '../core/index.js';

/** An MQTT broker that is open to all on `port`, and to nobody on `closedPort`. */
export async function startMosquitto() {
  const folder = scratchFolder('mosquitto');
  const [port, closedPort] = [await freePort(), await freePort()];
  const config = join(folder, 'mosquitto.conf');
  writeFileSync(
    config,
    `per_listener_settings true
set_tcp_nodelay true
listener ${closedPort} 127.0.0.1
allow_anonymous false
listener ${port} 127.0.0.1
allow_anonymous true
`,
  );
  const args = ['-c', config];
  const server = await new ServerProcess({
    program: 'mosquitto',
    args,
    ready: port,
    folder,
  }).start();
  return { port, closedPort, url: `mqtt://127.0.0.1:${port}`, server, stop: () => server.stop() };
}
