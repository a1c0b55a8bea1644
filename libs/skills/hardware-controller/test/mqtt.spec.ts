import { writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import {
  describeIfInstalled,
  freePort,
  ServerProcess,
  startProxy,
} from '@agent-skills/test-servers/core';
import { startMosquitto } from '@agent-skills/test-servers/mosquitto';
import { writeCertificate } from '@agent-skills/test-servers/sql-server';
import mqtt from 'mqtt';
import { afterTest, dataOf, once, open, scratch, until, valuesOf } from './sets.js';

describeIfInstalled(['mosquitto'], 'MQTT against Mosquitto', () => {
  let broker;
  beforeAll(async () => (broker = await startMosquitto()));
  afterAll(() => broker.stop());

  const device = (points, more?) => ({ protocol: 'mqtt', url: broker.url, points, ...more });
  const limits = { type: 'float64', writable: true, min: 0, max: 100 };

  /** The thing at the other end. It answers each message under `commands/` with `obey`. */
  async function thing(obey?) {
    const client = await mqtt.connectAsync(broker.url, { reconnectPeriod: 0 });
    afterTest(() => client.end(true));
    const commands = [];
    const say = (topic, payload, retain = false) =>
      client.publishAsync(topic, payload, { qos: 1, retain });
    client.on('message', (topic, payload) => {
      commands.push(String(payload));
      obey?.(String(payload), say);
    });
    await client.subscribeAsync('commands/#');
    return { say, commands };
  }

  it('reads text and JSON exactly, and reports a silent topic beside them', async () => {
    const { say } = await thing();
    await say('a/json', '{"meters":[{"wh":9007199254740993}],"state":"OPEN"}', true);
    await say('a/plain', '217', true);
    const points = {
      energy: { topic: 'a/json', path: 'meters.0.wh' },
      open: { topic: 'a/json', path: 'state', on: 'OPEN', off: 'SHUT' },
      celsius: { topic: 'a/plain', scale: 0.1 },
      wrong: { topic: 'a/json', path: 'state', type: 'float32' },
      absent: { topic: 'a/json', path: 'constructor' },
      silent: { topic: 'a/silent' },
    };
    const result = await open(device(points, { responseTimeoutMs: 800 })).read();
    expect(valuesOf(result)).toEqual({ energy: '9007199254740993', open: true, celsius: 21.7 });
    expect(Object.keys(result.data.failed)).toEqual(['wrong', 'absent', 'silent']);
  });

  it('calls a value stale when it is old, or retained and of unknown age', async () => {
    const { say } = await thing();
    await say('b/old', '{"v":1,"at":"2020-01-01T00:00:00Z"}', true);
    await say('b/new', `{"v":2,"at":${Math.floor(Date.now() / 1000)}}`, true);
    await say('b/bare', '3', true);
    const timed = (topic) => ({ topic, path: 'v', timestampPath: 'at' });
    const brief = { topic: 'b/bare', staleAfterMs: 50 };
    const { read } = open(
      device({ old: timed('b/old'), new: timed('b/new'), bare: { topic: 'b/bare' }, brief }),
    );
    const stale = async () =>
      Object.entries(dataOf(await read()).values)
        .flatMap(([name, { stale }]) => (stale ? name : []))
        .join();
    expect(await stale()).toBe('old,bare,brief');
    await say('b/bare', '4');
    await until(async () => (await stale()) === 'old,brief');
    expect(dataOf(await read()).values.old.timestamp).toBe('2020-01-01T00:00:00.000Z');
  });

  it("verifies a write by the device's report, and trusts no stale interlock", async () => {
    const { say, commands } = await thing((payload, say) =>
      say('c/speed', String(Math.min(50, JSON.parse(payload).set.rpm))),
    );
    await say('c/speed', '10', true);
    await say('c/door', 'off', true);
    const interlocks = [{ point: 'door', equals: false }];
    const speed = { topic: 'c/speed', commandTopic: 'commands/c', commandPath: 'set.rpm' };
    const { write } = open(
      device(
        { door: { topic: 'c/door', type: 'boolean' }, speed: { ...speed, ...limits, interlocks } },
        { responseTimeoutMs: 800, verifyWithinMs: 800 },
      ),
    );
    expect((await write({ speed: 20 })).error.message).toMatch(/door is false. Its value is stale/);
    await say('c/door', 'off');
    expect(dataOf(await write({ speed: 20.5 })).values.speed).toEqual({
      old: 10,
      new: 20.5,
      verified: true,
    });
    expect((await write({ speed: 60 })).error.code).toBe('VERIFY_FAILED');
    expect(commands).toEqual(['{"set":{"rpm":20.5}}', '{"set":{"rpm":60}}']);
  });

  it('does not call a point unchanged by a report from before the write', async () => {
    await (await thing()).say('g/level', '1', true);
    const level = { topic: 'g/level', commandTopic: 'commands/g', ...limits };
    const { write, read } = open(device({ level }, { trustRetained: true, verifyWithinMs: 50 }));
    const heardAt = Date.parse(dataOf(await read()).values.level.timestamp);
    await until(() => Date.now() > heardAt);
    expect((await write({ level: 2 })).error).toMatchObject({
      code: 'OUTCOME_UNKNOWN',
      details: { unknown: ['level'], unchanged: [] },
    });
  });

  it('does not take its own echo for proof', async () => {
    await (await thing()).say('d/level', '1', true);
    const { write } = open(device({ level: { topic: 'd/level', ...limits } }));
    expect(dataOf(await write({ level: 2 })).values.level.verified).toBe(false);
  });

  it('resets with one message, and waits for the device to speak again', async () => {
    const { say, commands } = await thing((_, say) => setTimeout(() => say('e/boot', 'two'), 50));
    await say('e/boot', 'one', true);
    const reset = { topic: 'commands/e', payload: 'restart', bootPoint: 'boot' };
    const result = await open(device({ boot: { topic: 'e/boot' } }, { reset })).reset();
    expect([dataOf(result).confirmed, commands]).toEqual([true, ['restart']]);
  });

  it('says that a login was refused, without the password', async () => {
    const url = `mqtt://me:hunter22@127.0.0.1:${broker.closedPort}`;
    const { error } = await open(device({ a: { topic: 'a' } }, { url })).read();
    expect(error.code).toBe('CONFIG_INVALID');
    expect(JSON.stringify(error)).not.toContain('hunter22');
  });

  it('never replays a write when the broker is killed mid-request, and reconnects', async () => {
    await (await thing()).say('f/level', '1', true);
    const kills = [];
    const proxy = await startProxy(broker.port, {
      inspect: (chunk) =>
        chunk.includes('commands/f') ? (kills.push(broker.server.kill()), 'swallow') : undefined,
    });
    afterTest(() => proxy.stop());
    const level = { topic: 'f/level', commandTopic: 'commands/f', ...limits };
    const { write, read, values } = open(
      device({ level }, { url: `mqtt://127.0.0.1:${proxy.port}` }),
    );
    expect((await write({ level: 2 })).error.code).toBe('OUTCOME_UNKNOWN');
    await kills[0];
    expect((await read(undefined, once)).error.code).toBe('HARDWARE_UNREACHABLE');
    await broker.server.start();
    await (await thing()).say('f/level', '5', true);
    expect([await values(), kills.length]).toEqual([{ level: 5 }, 1]);
  });
});

describeIfInstalled(['mosquitto', 'openssl'], 'MQTT over TLS', () => {
  it('trusts only a certificate that it was given, and shows its own', async () => {
    const [folder, port] = [scratch(), await freePort()];
    const { certificate, key } = writeCertificate(folder);
    const settings = join(folder, 'mosquitto.conf');
    writeFileSync(
      settings,
      `user ${userInfo().username}\nlistener ${port} 127.0.0.1\nallow_anonymous true\nrequire_certificate true\n` +
        `cafile ${certificate}\ncertfile ${certificate}\nkeyfile ${key}\n`,
    );
    const broker = new ServerProcess({ program: 'mosquitto', args: ['-c', settings], ready: port });
    afterTest(() => broker.stop());
    await broker.start();
    const problemWith = async (files) => {
      const { set } = open({ protocol: 'mqtt', url: `mqtts://127.0.0.1:${port}`, ...files });
      return dataOf(await set.describe.execute({})).devices[0].problem;
    };
    const own = { certificateFile: certificate, privateKeyFile: key };
    expect(await problemWith({ ...own, caFile: certificate })).toBeUndefined();
    expect(await problemWith(own)).toMatch(/self.signed certificate/);
    expect(await problemWith({ caFile: certificate })).toMatch(
      /certificate required|was lost|ECONNRESET|EPIPE/,
    );
  });
});
