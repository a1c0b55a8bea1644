import { isSkillError, type SkillError } from '@agent-skills/contracts';
import { configError, deviceError } from '../errors.js';
import { checkCondition } from '../points/check-points.js';
import type { Point, Value } from '../points/point.js';
import { toValue } from '../points/scaling.js';
import type { ControllerParts } from './device-config.js';
import type { Driver, ReadOptions, Sample } from './driver.js';
import type { Lock } from './lock.js';
import { unknownName } from './unknown-name.js';

export interface Reading extends Omit<Sample, 'raw'> {
  readonly value: Value;
}
export type Readings = Map<string, Reading | SkillError>;

/** A device with points, whatever its protocol. */
export class Controller {
  readonly driver: Driver;
  readonly address: string;
  readonly reset: ControllerParts['reset'];
  readonly points: Map<string, Point>;
  /** Until a driver that can discover points has done so. */
  mayHaveMorePoints: boolean;
  private readonly unfinished = new Set<Promise<unknown>>();

  constructor(
    readonly name: string,
    readonly config: { protocol: string; description?: string; verifyWithinMs: number },
    { driver, address, reset, points }: ControllerParts,
    /** Held from a change's first check to its end, so that no other change comes between. */
    readonly changes: Lock,
  ) {
    this.driver = driver;
    this.mayHaveMorePoints = 'discover' in driver;
    this.address = address;
    this.reset = reset;
    this.points = new Map(points.map((point) => [point.name, point]));
    for (const point of points)
      for (const interlock of point.interlocks ?? [])
        checkCondition(interlock, this.points, `An interlock of ${point.name}`);
    if (reset?.ready) checkCondition(reset.ready, this.points, 'reset.ready');
    if (reset?.bootPoint && !this.points.has(reset.bootPoint))
      throw configError(`reset.bootPoint names "${reset.bootPoint}", which is not declared.`);
  }

  point(name: string): Point {
    const point = this.points.get(name);
    if (!point) throw this.unknownPoint(name);
    return point;
  }

  unknownPoint(name: string): SkillError {
    return unknownName(`point of ${this.name} called`, name, [...this.points.keys()]);
  }

  async discover(signal: AbortSignal): Promise<void> {
    if (!this.mayHaveMorePoints) return;
    for (const point of (await this.driver.discover?.(signal)) ?? [])
      if (!this.points.has(point.name)) this.points.set(point.name, point);
    this.mayHaveMorePoints = false;
  }

  async read(points: readonly Point[], options: ReadOptions): Promise<Readings> {
    const samples = await this.driver.read(points, options);
    return new Map(points.map((point) => [point.name, toReading(point, samples.get(point.name))]));
  }

  async probe(signal: AbortSignal): Promise<void> {
    await this.driver.probe(signal);
    await this.discover(signal);
  }

  /** Makes `settle()` wait for this work. */
  finishBeforeClose<Result>(work: Promise<Result>): Promise<Result> {
    this.unfinished.add(work);
    return work.finally(() => this.unfinished.delete(work));
  }

  async settle(): Promise<void> {
    await Promise.allSettled(this.unfinished);
  }

  close(): Promise<void> {
    return this.driver.close();
  }
}

/** The reading, if a guard may rely on it. */
export function trusted(reading: Reading | SkillError | undefined): Reading | undefined {
  return isSkillError(reading) || reading?.stale ? undefined : reading;
}

export function toReading(
  point: Point,
  sample: Sample | SkillError | undefined,
): Reading | SkillError {
  if (!sample) return deviceError(`The driver gave no value for ${point.name}.`);
  if (isSkillError(sample)) return sample;
  const value = toValue(point, sample.raw);
  return isSkillError(value) ? value : { value, time: sample.time, stale: sample.stale };
}
