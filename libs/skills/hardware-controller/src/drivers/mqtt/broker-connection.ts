import { randomBytes } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import type { Socket } from 'node:net';
import type { IClientOptions, MqttClient } from 'mqtt';
import { readConfiguredFile } from '../../devices/configured-file.js';
import { OpenRequests } from '../../devices/open-requests.js';
import { optionalPeer } from '../../devices/optional-peer.js';
import { answerOf } from '../../devices/waiting.js';
import { configError, reasonOf, unreachable } from '../../errors.js';
import type { MqttConfig } from './config.js';
import type { Message } from './payloads.js';

/** CONNACK: bad user name or password, and not authorised. */
const NOT_ADMITTED = new Set<unknown>([4, 5]);

const unreferencedTimers = {
  set: (action: () => void, ms: number) => setInterval(action, ms).unref(),
  clear: clearInterval,
} as unknown as IClientOptions['timerVariant'];

/**
 * One clean session, and the last message on each topic. It never reconnects, since the library
 * would then send its unacknowledged messages again.
 */
export class BrokerConnection {
  readonly messages = new Map<string, Message>();
  subscribedAt = 0;
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private readonly requests = new OpenRequests();
  private failure: Error | undefined;

  private constructor(
    private readonly client: MqttClient,
    private readonly peer: string,
    private readonly timeoutMs: number,
    private readonly onLost: () => void,
  ) {
    client.on('message', (topic, payload, { retain }) => {
      this.messages.set(topic, { payload, receivedAt: Date.now(), retained: retain });
      this.changes.emit('change');
    });
    client.on('error', (error) => {
      const refused = 'code' in error && NOT_ADMITTED.has(error.code);
      const message = `Cannot use ${peer}: ${reasonOf(error)}.`;
      this.close(refused ? configError(message) : unreachable(message, error));
    });
    client.on('close', () => this.close());
  }

  static async open(
    config: MqttConfig,
    { topics, baseDir }: { topics: readonly string[]; baseDir: string },
    onLost: () => void,
  ): Promise<BrokerConnection> {
    const { default: mqtt } = await optionalPeer('mqtt', () => import('mqtt'));
    const file = (path?: string) =>
      path === undefined ? undefined : readConfiguredFile(baseDir, path);
    const client = mqtt.connect(config.url, {
      clientId: `agentskills${randomBytes(6).toString('hex')}`,
      ...(config.username !== undefined && { username: config.username }),
      ...(config.password !== undefined && { password: config.password }),
      ca: file(config.caFile),
      cert: file(config.certificateFile),
      key: file(config.privateKeyFile),
      reconnectPeriod: 0,
      keepalive: 15,
      timerVariant: unreferencedTimers,
    });
    (client.stream as Socket).setNoDelay().unref();
    const peer = `the broker ${new URL(config.url).host}`;
    const connection = new BrokerConnection(client, peer, config.responseTimeoutMs, onLost);
    await connection.limited(new Promise((resolve) => client.once('connect', resolve)));
    if (topics.length > 0) await connection.limited(client.subscribeAsync([...topics]));
    connection.subscribedAt = Date.now();
    return connection;
  }

  /** Resolves when `isDone` holds or the time has come, whichever is first. */
  async until(isDone: () => boolean, time: number, signal: AbortSignal): Promise<void> {
    const timer = setTimeout(() => this.changes.emit('change'), time - Date.now() + 5);
    try {
      while (!this.failure && !isDone() && Date.now() < time)
        await once(this.changes, 'change', { signal });
    } finally {
      clearTimeout(timer);
    }
    if (this.failure) throw this.failure;
  }

  /** Never retained: a device that starts later must not obey an old command. */
  async publish(topic: string, payload: string): Promise<void> {
    await this.limited(this.client.publishAsync(topic, payload, { qos: 1, retain: false }));
  }

  /** A round trip that changes nothing. */
  async ping(): Promise<void> {
    await this.limited(this.client.unsubscribeAsync('agent-skills/ping'));
  }

  close(reason: Error = unreachable(`The connection to ${this.peer} was lost.`)): void {
    if (this.failure) return;
    this.failure = reason;
    this.onLost();
    this.requests.failAll(reason);
    this.changes.emit('change');
    this.client.end(true);
  }

  private async limited<Answer>(work: Promise<Answer>): Promise<Answer> {
    try {
      return await answerOf(this.requests.track(work), { peer: 'it', timeoutMs: this.timeoutMs });
    } catch (thrown) {
      const error = this.failure ?? unreachable(`Cannot use ${this.peer}: ${reasonOf(thrown)}.`);
      this.close(error);
      throw error;
    }
  }
}
