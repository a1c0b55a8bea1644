import { z } from 'zod';

/** Also as `base64` prints it, in lines, and as a `data:` URL. Missing padding may mean a cut file. */
export const Base64 = z
  .string()
  .check((payload) => {
    if (isBase64(payload.value)) return;
    const bare = payload.value.replace(/^data:[^,]{0,256};base64,|\s+/g, '');
    if (isBase64(bare)) payload.value = bare;
    else
      payload.issues.push({
        code: 'custom',
        input: payload.value,
        message: 'expected the whole file in base64, with its "=" padding',
      });
  })
  .meta({ format: 'base64', contentEncoding: 'base64' });

// zod's own check decodes the text, which holds the event loop more than twice as long.
function isBase64(text: string): boolean {
  const padding = text.endsWith('==') ? 2 : Number(text.endsWith('='));
  return text.length % 4 === 0 && !/[^A-Za-z0-9+/]/.test(text.slice(0, text.length - padding));
}
