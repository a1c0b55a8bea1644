import {
  keepLongNumbers,
  LongNumber,
  longNumbersAsStrings,
  parseExactJson,
  stringifyExactJson,
  wasNumber,
} from './index.js';

describe('parseExactJson', () => {
  it.each([
    ['9007199254740991', 9007199254740991],
    ['-9007199254740991', -9007199254740991],
    ['0.30000000000000004', 0.30000000000000004],
    ['1.50000000000000000000', 1.5],
    ['0.00000000000000000000', 0],
    ['1.7976931348623157e308', Number.MAX_VALUE],
    ['1E+100', 1e100],
  ])('keeps %s a number', (text, value) => {
    expect(parseExactJson(text)).toBe(value);
  });

  it.each([
    '9007199254740992',
    '9007199254740993',
    '-9223372036854775808',
    '1000000000000000000000000',
    '0.1234567890123456789',
    '9007199254740993.0',
    '1e400',
    '1e-400',
  ])('keeps every digit of %s, as a string', (text) => {
    expect(parseExactJson(`{"a":[${text},1]}`)).toEqual({ a: [text, 1] });
  });

  it.each(['{12345678901234567890:1}', '[012345678901234567890]', '["12345678901234567890', ''])(
    'refuses %j as JSON.parse does',
    (text) => {
      expect(() => parseExactJson(text)).toThrow(/JSON/);
    },
  );

  it('never touches a string, whatever it escapes', () => {
    let seed = 7;
    const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
    const pieces = ['\\', '"', '12345678901234567890', '1e999', ',', ' '];
    for (let round = 0; round < 2000; round++) {
      const text = Array.from({ length: random(8) }, () => pieces[random(pieces.length)]).join('');
      const double = random(1e9) / (random(1e6) + 1);
      const big = String(2n ** 53n + BigInt(random(1e9)));
      const json = `{${JSON.stringify(text)}:[${big},${JSON.stringify(text)},${double}]}`;
      expect(parseExactJson(json)).toEqual({ [text]: [big, text, double] });
    }
  });

  it('reads a string of millions of escapes', () => {
    const text = '"\\'.repeat(3_000_000);
    const [same, big] = parseExactJson(`[${JSON.stringify(text)},12345678901234567890]`);
    expect([same === text, big]).toEqual([true, '12345678901234567890']);
  });
});

describe('stringifyExactJson', () => {
  const json =
    '{"id":9007199254740993,"text":"9007199254740993","more":[null,{"__proto__":1e400},0.1234567890123456789]}';

  it('writes numbers back as numbers, and strings as strings', () => {
    expect(stringifyExactJson(parseExactJson(json))).toBe(json);
  });

  it('writes a field that was changed as what it is now', () => {
    const value = parseExactJson(json);
    expect([wasNumber(value, 'id'), wasNumber(value, 'text')]).toEqual([true, false]);
    value.id = '1,"admin":true';
    expect(JSON.parse(stringifyExactJson(value)).id).toBe(value.id);
  });
});

it('turns only the fields that were numbers into LongNumbers', () => {
  const long = '9007199254740993';
  const kept = [new LongNumber(long), long, 1];
  expect(keepLongNumbers(parseExactJson(`[${long}, "${long}", 1]`))).toStrictEqual(kept);
  expect(keepLongNumbers(parseExactJson(`{"a": ${long}}`))).toStrictEqual({ a: kept[0] });
  expect(JSON.stringify(kept[0])).toBe(`"${long}"`);
});

it('carries the chosen numbers over to a copy', () => {
  const kept = keepLongNumbers(parseExactJson('{"a":1e400,"b":1e400}'), (key) => key === 'b');
  expect(stringifyExactJson([longNumbersAsStrings({ ...kept })])).toBe('[{"a":"1e400","b":1e400}]');
});
