import { RESET_POINT, type ControllerParts } from '../../devices/device-config.js';
import { loadPoints } from '../../points/load-points.js';
import { HostPointRules, type HostConfig } from './config.js';
import { HostDriver } from './host-driver.js';
import { builtInPoints, checkHostPoint, type HostPoint } from './host-points.js';
import { LocalMachine } from './local-machine.js';
import { SshMachine } from './ssh-machine.js';

const format = { schema: HostPointRules, columns: {}, required: [], locate: checkHostPoint };

export function hostDevice(config: HostConfig, baseDir: string): ControllerParts<HostPoint> {
  const { ssh, root, reset, responseTimeoutMs } = config;
  const machine = ssh
    ? new SshMachine(ssh, baseDir, responseTimeoutMs)
    : new LocalMachine(baseDir, responseTimeoutMs);
  return {
    address: ssh ? `ssh://${ssh.host}:${ssh.port}` : 'local',
    driver: new HostDriver(machine, root),
    points: [...builtInPoints(root), ...loadPoints(config.points, format, baseDir)],
    reset: reset && {
      ...reset,
      // A process cannot watch its own machine restart.
      bootPoint: reset.bootPoint ?? (ssh && 'bootId'),
      point: { ...RESET_POINT, command: [], writeCommand: reset.command },
      raw: '',
      summary: `run ${reset.command[0] ?? ''}`,
    },
  };
}
