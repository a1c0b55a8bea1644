import { RESET_POINT, type ControllerParts } from '../../devices/device-config.js';
import { configError } from '../../errors.js';
import { checkNoSharedWrites } from '../../points/check-points.js';
import { text } from '../../points/csv-cells.js';
import { loadPoints } from '../../points/load-points.js';
import { toRaw } from '../../points/scaling.js';
import { OpcuaPointRules, type OpcuaConfig } from './config.js';
import { OpcuaDriver, type OpcuaPoint } from './opcua-driver.js';
import type { OpcuaThread } from './thread.js';

type Parts = ControllerParts<OpcuaPoint>;

const format = {
  schema: OpcuaPointRules,
  columns: { nodeId: { headings: ['node id', 'node', 'address'], read: text } },
  required: ['nodeId'],
  locate: (point: OpcuaPoint) => point,
};

export function opcuaDevice(config: OpcuaConfig, baseDir: string, thread: OpcuaThread): Parts {
  if (config.username !== undefined && config.security === undefined)
    throw configError(
      'Without security, the password goes to whoever answers at this address.',
      'Set security to the certificates to use, or to "none" if the network is trusted.',
    );
  const points = loadPoints(config.points, format, baseDir);
  const reset = config.reset && resetOf(config.reset);
  checkNoSharedWrites(reset ? [...points, reset.point] : points, ({ nodeId }) => [nodeId]);
  return { address: config.url, driver: new OpcuaDriver(config, baseDir, thread), points, reset };
}

function resetOf(reset: NonNullable<OpcuaConfig['reset']>): Parts['reset'] {
  const { nodeId } = reset;
  if ('pulseMs' in reset) {
    const point = { ...RESET_POINT, nodeId, type: 'boolean' } as const;
    return { ...reset, point, raw: true, summary: `pulse ${nodeId}` };
  }
  const point = { ...RESET_POINT, nodeId, type: reset.type };
  const summary = `write ${String(reset.value)} to ${nodeId}`;
  return { ...reset, point, raw: toRaw(point, reset.value), summary };
}
