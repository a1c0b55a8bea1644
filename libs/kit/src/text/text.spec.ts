import { decodeText } from './index.js';

const text = 'Größe;€5 “ok”';

it.each([
  ['UTF-8', Buffer.from(text), undefined],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${text}`), undefined],
  ['UTF-16LE with a mark', Buffer.from(`\uFEFF${text}`, 'utf16le'), undefined],
  ['UTF-16BE with a mark', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(), undefined],
  ['a mark that contradicts the named encoding', Buffer.from(`\uFEFF${text}`), 'windows-1252'],
  ['named windows-1252', Buffer.from('Gr\xF6\xDFe;\x805 \x93ok\x94', 'latin1'), 'windows-1252'],
])('reads %s', (_name, bytes, encoding) => {
  expect(decodeText(bytes, { encoding })).toBe(text);
});

it('reads a named multi-byte encoding', () => {
  expect(decodeText(Buffer.from('d6d0cec4', 'hex'), { encoding: 'gb18030' })).toBe('中文');
});

it.each([undefined, 'no-such-encoding'])('refuses what does not decode as %s', (encoding) => {
  expect(() =>
    decodeText(Buffer.from('Gr\xF6\xDFe', 'latin1'), { encoding, name: 'a.csv' }),
  ).toThrow(
    expect.objectContaining({
      code: 'INPUT_VALIDATION_FAILED',
      message: expect.stringContaining('a.csv cannot be read as'),
    }),
  );
});
