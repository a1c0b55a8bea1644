import { isSkillError, SkillError, type DeepReadonly } from '@agent-skills/contracts';
import type { Controller, Readings } from '../devices/controller.js';
import type { ReadInput } from './input.js';
import type { ReadOutput } from './output.js';

const PAGE = 500;
/** Finding the closest name is slow, and a caller this wrong should look at the list. */
const MOST_UNKNOWN = 20;

export async function executeRead(
  device: Controller,
  { points: asked, offset = 0 }: DeepReadonly<ReadInput>,
  signal: AbortSignal,
): Promise<ReadOutput> {
  if (!asked?.every((name) => device.points.has(name))) await device.discover(signal);
  const all = asked ? [...new Set(asked)] : [...device.points.keys()];
  const names = all.slice(offset, asked ? undefined : offset + PAGE);
  const unknown = names.filter((name) => !device.points.has(name));
  if (unknown.length > MOST_UNKNOWN) throw device.unknownPoint(unknown[0] ?? '');

  const points = names.map((name) => device.points.get(name)).filter((one) => one !== undefined);
  const readings =
    points.length > 0 ? await device.read(points, { signal }) : (new Map() as Readings);
  for (const name of unknown) readings.set(name, device.unknownPoint(name));

  const nextOffset = offset + names.length;
  return {
    ...toOutput(device, readings),
    ...(nextOffset < all.length && { truncated: true, nextOffset }),
  };
}

function toOutput(device: Controller, readings: Readings): ReadOutput {
  const values = Object.create(null) as ReadOutput['values'];
  const failures: [string, SkillError][] = [];
  // Points of one request share their time, and formatting it costs more than decoding them.
  let last = { time: Number.NaN, timestamp: '' };
  for (const [name, reading] of readings) {
    if (isSkillError(reading)) {
      failures.push([name, reading]);
      continue;
    }
    const { value, time, stale } = reading;
    if (time !== last.time) last = { time, timestamp: new Date(time).toISOString() };
    const entry: ReadOutput['values'][string] = { value, timestamp: last.timestamp };
    const { unit } = device.point(name);
    if (unit !== undefined) entry.unit = unit;
    if (stale) entry.stale = true;
    values[name] = entry;
  }
  const failed = Object.fromEntries(
    failures.map(([name, { code, message }]) => [name, { code, message }]),
  );
  const first = failures[0]?.[1];
  if (first && failures.length === readings.size)
    throw new SkillError(first.code, first.message, { hint: first.hint, details: { failed } });
  return { values, failed };
}
