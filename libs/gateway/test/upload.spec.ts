import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { serve, sha256, until } from './fixture.js';

async function upload(url, parts, headers) {
  const body = new FormData();
  for (const [name, value, fileName] of parts) {
    if (typeof value === 'string') body.append(name, value);
    else body.append(name, new Blob([value]), fileName);
  }
  const response = await fetch(url, { method: 'POST', body, headers });
  return { status: response.status, ...(await response.json()) };
}

const small = Buffer.from('small');
const uploadFolders = () =>
  readdirSync(tmpdir()).filter((name) => name.startsWith('agent-skills-upload-'));

test('files larger than any JSON body arrive whole and in place, and are removed', async () => {
  const { url, paths } = await serve({ maxBodyMb: 1 });
  const large = randomBytes(5 * 2 ** 20);
  const { data } = await upload(`${url}/skills/execute`, [
    ['files[1][file]', small, '../..\\請求書 März.csv'],
    [
      'request',
      JSON.stringify({
        skillId: 'file.hash',
        input: { note: 'né', files: [{ file: { encoding: 'gb18030' } }] },
      }),
    ],
    ['files.0.file', large, 'large.pdf'],
  ]);
  expect(data).toEqual({
    note: 'né',
    files: [
      { name: 'large.pdf', sha256: sha256(large), encoding: 'gb18030' },
      { name: '請求書 März.csv', sha256: sha256(small) },
    ],
  });
  expect(paths.map(existsSync)).toEqual([false, false]);
});

test('the JSON may be a file, or be left out', async () => {
  const { url } = await serve();
  const file = ['files.0.file', Buffer.alloc(0), `${'長'.repeat(200)}.txt`];
  expect((await upload(`${url}/skills/file.hash`, [file])).data.files).toEqual([
    { name: expect.stringMatching(/^長+\.txt$/), sha256: sha256('') },
  ]);
  expect(
    (
      await upload(`${url}/skills/file.hash`, [
        ['input', Buffer.from('{"note":"a"}'), 'input.json'],
        file,
      ])
    ).data.note,
  ).toBe('a');
});

test('an idempotency key knows an upload by its content', async () => {
  const { url, events } = await serve();
  const send = (bytes) =>
    upload(`${url}/skills/file.hash`, [['files.0.file', bytes, 'a.txt']], {
      'idempotency-key': 'k',
    });
  expect([
    (await send(small)).status,
    (await send(small)).status,
    (await send(Buffer.from('other'))).status,
  ]).toEqual([200, 200, 409]);
  expect(events).toEqual(['acted']);
});

test('a wrong upload names its cause, and runs nothing', async () => {
  const { url, events, post } = await serve({ maxUploadMb: 1 });
  const file = (name, bytes = small) => [name, bytes, 'a.txt'];
  const cases = [
    [[['note', 'a']], 'is not a file'],
    [[['input', '{']], 'not valid JSON'],
    [[file('__proto__.polluted')], 'no valid name'],
    [[file('files.999999.file')], 'does not fit'],
    [[['input', '{"files":"a"}'], file('files.0.file')], 'does not fit'],
    [[file('files.0.file'), file('files.0.file')], 'given twice'],
    [[file('fiels.0.file')], 'did you mean "files"'],
    [[file('files.0.file', Buffer.alloc(2 ** 21))], 'larger than 1 MB'],
    [Array.from({ length: 102 }, (_, index) => file(`files.${index}.file`)), 'more than 100 files'],
  ];
  for (const [parts, cause] of cases)
    expect((await upload(`${url}/skills/file.hash`, parts)).error.message).toContain(cause);
  const cut =
    '--b\r\nContent-Disposition: form-data; name="files.0.file"; filename="a"\r\n\r\nhalf';
  expect(
    (
      await post('/skills/file.hash', cut, {
        headers: { 'content-type': 'multipart/form-data; boundary=b' },
      })
    ).error.message,
  ).toContain('incomplete');
  expect(
    (await post('/skills/file.hash', cut, { headers: { 'content-type': 'multipart/form-data' } }))
      .error.message,
  ).toContain('no boundary');
  expect(events).toEqual([]);
});

test('an upload that is given up leaves no file', async () => {
  const { url, events } = await serve();
  const before = uploadFolders();
  const sending = request(`${url}/skills/file.hash`, {
    method: 'POST',
    headers: { 'content-type': 'multipart/form-data; boundary=b' },
  }).on('error', () => undefined);
  sending.write(
    `--b\r\nContent-Disposition: form-data; name="files.0.file"; filename="a"\r\n\r\n${'x'.repeat(100_000)}`,
  );
  const folder = await until(() => uploadFolders().find((name) => !before.includes(name)));
  sending.destroy();
  await until(() => !uploadFolders().includes(folder));
  expect(events).toEqual([]);
});
