import { defineSkill } from '@agent-skills/contracts';
import { createRuntime } from '@agent-skills/runtime';
import { z } from 'zod';
import { claim } from '../test/reports.js';
import { readPatent } from './read-patent.js';
import { StepLog } from './step-log.js';

async function read({ ocrLayer, quick, ocrFails }) {
  const extractClaims = defineSkill({
    id: 'pdf.extractClaims',
    description: 'Misspells unless it reads afresh.',
    input: z.looseObject({}),
    output: z.looseObject({}),
    errors: { OCR_FAILED: { retryable: false } },
    effect: 'read',
    execute({ ocr }, context) {
      if (ocr && ocrFails) throw context.error('OCR_FAILED', 'No such language.');
      return { ocrLayer, claims: [claim(1, [], { text: ocr ? 'A kettle.' : 'A kcttlc.' })] };
    },
  });
  const log = new StepLog();
  const { claims } = await readPatent(
    { skills: createRuntime({ skills: [extractClaims] }), log },
    { quick },
  );
  return [claims[0].text, ...log.warnings, ...log.missing];
}

it.each([
  [{ ocrLayer: false }, ['A kcttlc.']],
  [{ ocrLayer: true }, ['A kettle.']],
  [{ ocrLayer: true, quick: true }, ['A kcttlc.', expect.stringContaining('--quick')]],
  [{ ocrLayer: true, ocrFails: true }, ['A kcttlc.', expect.stringContaining('No such language.')]],
])('reads afresh only an OCR layer, and says when it did not: %j', async (given, expected) => {
  expect(await read(given)).toEqual(expected);
});
