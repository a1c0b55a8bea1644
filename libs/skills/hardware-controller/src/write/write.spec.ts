import { memoryDevice } from '../../test/memory-device.js';
import { dataOf, open } from '../../test/sets.js';

const closed = [{ point: 'door', equals: false }];
const oven = (state?) =>
  memoryDevice(
    {
      door: { type: 'boolean' },
      setpoint: { type: 'uint16', scale: 0.1, unit: '°C', writable: true, min: 20, max: 250 },
      speed: { type: 'int16', writable: true, min: 0, max: 100, maxStep: 10, safeValue: 0 },
      mode: { type: 'uint16', writable: true, allowed: [1, 4] },
      heater: { type: 'boolean', writable: true, interlocks: closed, safeValue: false },
      up: { type: 'boolean', writable: true, interlocks: [{ point: 'down', equals: false }] },
      down: { type: 'boolean', writable: true, interlocks: [{ point: 'up', equals: false }] },
    },
    {
      door: true,
      setpoint: 200,
      speed: 50,
      mode: 1,
      heater: true,
      up: false,
      down: false,
      ...state,
    },
  );

it.each([
  [{ door: false }, 'POINT_NOT_WRITABLE', 'door on it is read-only.'],
  [{ setpoint: 250.1 }, 'VALUE_OUT_OF_RANGE', 'setpoint must be from 20 to 250 °C, not 250.1.'],
  [{ setpoint: '1e3' }, 'VALUE_OUT_OF_RANGE', 'not 1e3'],
  [{ setpoint: 21.75 }, 'VALUE_OUT_OF_RANGE', 'cannot hold 21.75 exactly'],
  [{ setpoint: Number.NaN }, 'INPUT_VALIDATION_FAILED', 'setpoint'],
  [{ setpoint: null }, 'INPUT_VALIDATION_FAILED', 'setpoint'],
  [{ setpoint: '' }, 'INPUT_VALIDATION_FAILED', 'takes a number'],
  [{ setpoint: true }, 'INPUT_VALIDATION_FAILED', 'takes a number'],
  [{ heater: 'false' }, 'INPUT_VALIDATION_FAILED', 'takes true or false'],
  [{ setpiont: 30 }, 'INPUT_VALIDATION_FAILED', 'Did you mean "setpoint"?'],
  [{ mode: 2 }, 'VALUE_OUT_OF_RANGE', 'one of [1,4]'],
  [{ speed: 39 }, 'VALUE_OUT_OF_RANGE', 'at most 10 at once, not by 11'],
  [{ heater: true }, 'INTERLOCK_OPEN', 'only while door is false. It is true.'],
  [{ up: true, down: true }, 'INTERLOCK_OPEN', 'This call sets it to true.'],
])('refuses %j, and writes none of the good values beside it', async (values, code, words) => {
  const { config, sent } = oven();
  const { set, write } = open(config);
  const given = { mode: 4, ...values };
  const error = { code, message: expect.stringContaining(words), retryable: false };
  expect(await write(given)).toMatchObject({ error });
  expect(await set.write.preview({ device: 'it', values: given })).toMatchObject({ error });
  expect(sent).toEqual([]);
});

it('gives old and new values, and a preview gives them without writing', async () => {
  const { config, sent } = oven();
  const { set, write } = open(config);
  const setpoint = { old: 20, new: 21.7, unit: '°C' };
  const preview = await set.write.preview({ device: 'it', values: { setpoint: 21.7 } });
  expect([dataOf(preview), sent]).toEqual([{ values: { setpoint } }, []]);
  expect(dataOf(await write({ setpoint: '21.70' })).values).toEqual({
    setpoint: { ...setpoint, verified: true },
  });
  expect(sent).toEqual([['setpoint', 217n]]);
});

it('always lets the safe value through', async () => {
  expect((await open(oven().config).write({ heater: false, speed: 0 })).success).toBe(true);
});

it('treats a guard that cannot be read as failed', async () => {
  const { config, state, sent } = oven({ speed: Number.NaN });
  delete state.door;
  const { write } = open(config);
  expect((await write({ heater: true })).error.code).toBe('INTERLOCK_OPEN');
  expect((await write({ speed: 5 })).error.message).toMatch('step of speed cannot be checked');
  expect(sent).toEqual([]);
});

it('lets no second call slip between a check and its write', async () => {
  const { write } = open(oven().config);
  const results = await Promise.all(
    [{ up: true }, { down: true }, { speed: 60 }, { speed: 40 }].map((values) => write(values)),
  );
  expect(results.map(({ success }) => success)).toEqual([true, false, true, false]);
});

it('stops when an interlock opens halfway, and says what changed', async () => {
  const { config, state } = oven({ door: false });
  const { write } = config.driver;
  config.driver.write = (...args) => ((state.door = true), write(...args));
  expect((await open(config).write({ mode: 4, heater: true })).error).toMatchObject({
    code: 'INTERLOCK_OPEN',
    details: { changed: { mode: { old: 1, new: 4 } }, unknown: [], unchanged: ['heater'] },
  });
});
