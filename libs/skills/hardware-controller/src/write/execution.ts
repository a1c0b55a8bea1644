import { isSkillError, SkillError, type SkillContext } from '@agent-skills/contracts';
import { trusted, type Controller, type Readings } from '../devices/controller.js';
import type { Value } from '../points/point.js';
import { checkGuards, checkTogether, guardPoints, planWrite, type Write } from './guards.js';
import type { Change, WriteOutput, WritePreview } from './output.js';
import { readBack } from './read-back.js';
import { WriteProgress } from './write-progress.js';

type Values = Readonly<Record<string, Value>>;
type Context = Pick<SkillContext, 'signal' | 'commit'>;

export async function previewWrite(
  device: Controller,
  values: Values,
  signal: AbortSignal,
): Promise<WritePreview> {
  const writes = planWrites(device, values);
  const before = await readAndCheck(device, writes, signal);
  const changes = writes.map((write) => [write.point.name, changeOf(write, before)] as const);
  return { values: Object.fromEntries(changes) };
}

export function executeWrite(
  device: Controller,
  values: Values,
  { signal, commit }: Context,
): Promise<WriteOutput> {
  const writes = planWrites(device, values);
  return device.changes.run(signal, async () => {
    const before = await readAndCheck(device, writes, signal);
    const progress = new WriteProgress(Object.keys(values));
    const written: WriteOutput['values'] = {};
    try {
      for (const [index, write] of writes.entries()) {
        const { point, raw } = write;
        // The plant has moved on while the earlier points were written.
        if (index > 0 && guardPoints(write).length > 0) await readAndCheck(device, [write], signal);
        const beforeSend = () => {
          commit(progress.note);
          progress.sent(point.name);
        };
        await device.driver.write(point, raw, { signal, beforeSend });
        const change = changeOf(write, before);
        const verified = point.verify !== false;
        if (verified) await verify(device, write, { change, progress, signal });
        progress.settled(point.name, change);
        written[point.name] = { ...change, verified };
      }
    } catch (thrown) {
      throw progress.explain(thrown);
    }
    return { values: written };
  });
}

function planWrites(device: Controller, values: Values): Write[] {
  const writes = Object.entries(values).map(([name, value]) => planWrite(device, name, value));
  checkTogether(writes);
  return writes;
}

async function readAndCheck(
  device: Controller,
  writes: readonly Write[],
  signal: AbortSignal,
): Promise<Readings> {
  const fresh = new Set(writes.flatMap(guardPoints));
  const names = new Set([...writes.map(({ point }) => point.name), ...fresh]);
  const points = [...names].map((name) => device.point(name));
  const now = await device.read(points, { signal, fresh });
  for (const write of writes) checkGuards(device, write, now);
  return now;
}

function changeOf({ point: { name, unit }, value }: Write, before: Readings): Change {
  const old = before.get(name);
  const known = old && !isSkillError(old) ? old.value : null;
  return { old: known, new: value, ...(unit !== undefined && { unit }) };
}

async function verify(
  device: Controller,
  write: Write,
  { change, progress, signal }: { change: Change; progress: WriteProgress; signal: AbortSignal },
): Promise<void> {
  const { name } = write.point;
  const { matches, last } = await readBack(device, write, signal);
  if (matches) return;
  // A device that reports on its own may not have spoken since, and still have obeyed.
  const reading = trusted(last);
  const shown = reading && reading.time >= progress.sentAt ? reading.value : undefined;
  if (shown === undefined) {
    const why = isSkillError(last) ? last.message : 'The device has reported nothing new.';
    throw new SkillError('OUTCOME_UNKNOWN', `${name} was sent, but cannot be read back. ${why}`);
  }
  progress.settled(name, shown === change.old ? undefined : { ...change, new: shown });
  throw new SkillError(
    'VERIFY_FAILED',
    `${name} reads ${JSON.stringify(shown)} after ${JSON.stringify(write.value)} was written.`,
  );
}
