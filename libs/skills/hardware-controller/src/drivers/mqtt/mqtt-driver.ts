import { isSkillError, type SkillError } from '@agent-skills/contracts';
import type { Driver, ReadOptions, Sample, WriteOptions } from '../../devices/driver.js';
import { KeptConnection } from '../../devices/kept-connection.js';
import { unreachable } from '../../errors.js';
import type { Raw } from '../../points/point.js';
import { BrokerConnection } from './broker-connection.js';
import type { MqttConfig } from './config.js';
import { toPayload, toSample, type MqttPoint } from './payloads.js';

export class MqttDriver implements Driver<MqttPoint> {
  private readonly broker: KeptConnection<BrokerConnection>;

  constructor(
    private readonly config: MqttConfig,
    points: readonly MqttPoint[],
    baseDir: string,
  ) {
    const topics = [...new Set(points.map(({ topic }) => topic))];
    this.broker = new KeptConnection((onLost) =>
      BrokerConnection.open(config, { topics, baseDir }, onLost),
    );
  }

  async read(points: readonly MqttPoint[], { signal, fresh }: ReadOptions) {
    const broker = await this.broker.get();
    const { responseTimeoutMs } = this.config;
    const sampleOf = (point: MqttPoint): Sample | SkillError => {
      const message = broker.messages.get(point.topic);
      if (message) return toSample(point, message, this.config);
      return unreachable(`No message has arrived on the topic ${point.topic}.`);
    };
    // Only a new subscription waits for silent topics, so one dead sensor does not slow each read.
    const allHeard = () => points.every(({ topic }) => broker.messages.has(topic));
    await broker.until(allHeard, broker.subscribedAt + responseTimeoutMs, signal);
    const guards = points.filter(({ name }) => fresh?.has(name));
    const allFresh = () => guards.map(sampleOf).every((one) => !isSkillError(one) && !one.stale);
    await broker.until(allFresh, Date.now() + responseTimeoutMs, signal);
    return new Map(points.map((point) => [point.name, sampleOf(point)]));
  }

  async write(point: MqttPoint, raw: Raw, { beforeSend }: WriteOptions): Promise<void> {
    const broker = await this.broker.get();
    // Reads come from memory, so only this shows that the connection still works.
    await broker.ping();
    beforeSend();
    await broker.publish(point.commandTopic ?? point.topic, toPayload(point, raw));
  }

  async probe(): Promise<void> {
    await (await this.broker.get()).ping();
  }

  close(): Promise<void> {
    return this.broker.close();
  }
}
