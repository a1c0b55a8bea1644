import fc from 'fast-check';
import { z } from 'zod';
import { Base64 } from './base64.js';

it('gives the same text for a file in lines or in a data: URL', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 200, size: 'max' }), (bytes) => {
      const bare = Buffer.from(bytes).toString('base64');
      const spellings = [
        bare,
        bare.replace(/.{1,76}/g, '$&\r\n'),
        `data:application/pdf;base64,${bare}`,
      ];
      for (const spelling of spellings) expect(Base64.parse(spelling)).toBe(bare);
    }),
    { seed: 1 },
  );
});

it('refuses what zod’s own check refuses', () => {
  const text = fc.string({ unit: fc.constantFrom(...'aQ+/=-é'), maxLength: 8 });
  fc.assert(
    fc.property(text, (one) => Base64.safeParse(one).success === z.base64().safeParse(one).success),
    { seed: 1, numRuns: 2_000 },
  );
});
