import { styleText } from 'node:util';

type Stream = NodeJS.WriteStream;

/** Colours text if the stream is a terminal that wants it, by `NO_COLOR`, `FORCE_COLOR` and `TERM`. */
export function paint(
  format: Parameters<typeof styleText>[0],
  text: string,
  stream: Stream = process.stdout,
): string {
  return stream.isTTY && stream.hasColors()
    ? styleText(format, text, { validateStream: false })
    : text;
}

/** Data must not be able to move the cursor, or otherwise command the terminal. */
export function harmless(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(
      /(?![\n\t])\p{Cc}/gu,
      (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`,
    );
}

export function indent(text: string): string {
  return text.replace(/^(?=.)/gm, '  ');
}
