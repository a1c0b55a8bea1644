import { redact } from './redaction.js';

const secret = 'open sesame/+"ü';

it.each([
  encodeURIComponent(secret),
  new URLSearchParams({ secret }).toString(),
  JSON.stringify(secret),
  ...['', 'a', 'ab'].map((user) => Buffer.from(`${user}:${secret}\n`).toString('base64')),
])('blanks a secret that a server repeats as %s', (repeated) => {
  expect(redact(`refused ${repeated}`, [secret])).toMatch(/^refused .{0,7}\[redacted\].{0,4}$/);
});
