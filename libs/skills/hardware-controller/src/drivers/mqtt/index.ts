import { RESET_POINT, type ControllerParts } from '../../devices/device-config.js';
import { configError } from '../../errors.js';
import { number, text } from '../../points/csv-cells.js';
import { loadPoints } from '../../points/load-points.js';
import { MqttPointRules, type MqttConfig } from './config.js';
import { MqttDriver } from './mqtt-driver.js';
import type { MqttPoint } from './payloads.js';

const format = {
  schema: MqttPointRules,
  columns: {
    topic: { headings: ['topic', 'state topic'], read: text },
    path: { headings: ['path', 'json path'], read: text },
    timestampPath: { headings: ['timestamp path'], read: text },
    staleAfterMs: { headings: ['stale after ms'], read: number },
    commandTopic: { headings: ['command topic'], read: text },
    commandPath: { headings: ['command path'], read: text },
    on: { headings: ['on'], read: text },
    off: { headings: ['off'], read: text },
  },
  required: ['topic'],
  locate,
};

export function mqttDevice(config: MqttConfig, baseDir: string): ControllerParts<MqttPoint> {
  const points = loadPoints(config.points, format, baseDir);
  const { reset } = config;
  const anyTopic = points[0]?.topic ?? reset?.topic ?? '';
  return {
    // A broker serves many devices, which must not wait for each other's resets.
    address: `mqtt://${new URL(config.url).host}/${anyTopic}`,
    driver: new MqttDriver(config, points, baseDir),
    points,
    reset: reset && {
      ...reset,
      point: { ...RESET_POINT, topic: reset.topic, type: 'string' },
      raw: reset.payload,
      summary: `publish a message on ${reset.topic}`,
    },
  };
}

function locate(given: MqttPoint): MqttPoint {
  const hasWords = (given.on ?? given.off) !== undefined;
  if (hasWords && (given.type ?? 'boolean') !== 'boolean')
    throw configError('has on or off, so it is a boolean');
  const point = hasWords ? { ...given, type: 'boolean' as const } : given;
  if (!point.writable || (point.commandTopic ?? point.topic) !== point.topic) return point;
  if (point.path !== undefined)
    throw configError('is one field of a message, so a write needs a commandTopic of its own');
  // What comes back would be our own message, which proves nothing about the device.
  return { ...point, verify: false };
}
