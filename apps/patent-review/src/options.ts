import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { UsageError } from './usage-error.js';

export const USAGE = `Usage: npm run review -- <patent.pdf or a folder of them> --out <folder>

  --index <file>       an index made by patent.index, to search for similar patents
  --before <date>      only similar patents dated before this day, such as 2019-03-05
  --quick              trust a PDF's own OCR layer, instead of reading it afresh
  --mail-to <address>  mail each report, with the configuration's "email" settings
  --config <file>      instead of the working folder's agent-skills.config.json`;

/** Nothing, if help was asked for. */
export function readOptions(args: string[]) {
  const { values, positionals } = parse(args);
  if (values.help) return undefined;
  const [source] = positionals;
  if (!source || positionals.length > 1) throw misuse('Name one PDF, or one folder.');
  if (!values.out) throw misuse('Name the folder for the report with --out.');
  return {
    source: resolve(source),
    out: resolve(values.out),
    index: values.index === undefined ? undefined : resolve(values.index),
    before: values.before,
    quick: values.quick,
    mailTo: values['mail-to'],
    config: values.config,
  };
}
export type Options = NonNullable<ReturnType<typeof readOptions>>;

function parse(args: string[]) {
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: {
        out: { type: 'string' },
        index: { type: 'string' },
        before: { type: 'string' },
        'mail-to': { type: 'string', multiple: true },
        quick: { type: 'boolean' },
        config: { type: 'string' },
        help: { type: 'boolean', short: 'h' },
      },
    });
  } catch (thrown) {
    throw misuse((thrown as Error).message.replace(/ To specify a positional.*/, ''));
  }
}

function misuse(message: string): UsageError {
  return new UsageError(`${message}\n\n${USAGE}`);
}
