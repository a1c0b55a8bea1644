import { SkillError } from '@agent-skills/contracts';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';

/** `decodeText` for a file that is too large to hold, or still being written. */
export async function* decodeTextStream(
  chunks: AsyncIterable<Uint8Array>,
  { encoding = 'utf-8', name = 'The file' }: { encoding?: string; name?: string } = {},
): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  const decode = (bytes: Uint8Array, stream: boolean) => {
    try {
      decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true });
      return decoder.decode(bytes, { stream });
    } catch (cause) {
      throw new SkillError(
        'INPUT_VALIDATION_FAILED',
        `${name} cannot be read as ${encoding} text.`,
        {
          hint: 'Save it as UTF-8, or name its encoding, such as "windows-1252" or "gb18030".',
          cause,
        },
      );
    }
  };
  for await (const chunk of chunks) yield decode(chunk, true);
  yield decode(new Uint8Array(), false);
}
