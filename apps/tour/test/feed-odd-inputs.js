// Prints what each sample skill made of odd inputs: node feed-odd-inputs.js <seed> <count> [id prefix]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { startSampleSkills } from '../dist/served/sample-skills.js';
import { oddInputs } from './odd-inputs.js';

const [seed, count, prefix = ''] = process.argv.slice(2);
const FAULTS = ['INTERNAL_ERROR', 'OUTPUT_VALIDATION_FAILED', 'TIMEOUT', 'OUTCOME_UNKNOWN'];
const brief = (value) =>
  inspect(value, {
    depth: 4,
    maxStringLength: 200,
    maxArrayLength: 4,
    breakLength: Infinity,
  }).slice(0, 1_000);
// A page is recognised, or a series of frames is taken.
const isSlowByDesign = (input) =>
  input?.ocr === 'always' || (Number.isInteger(input?.count) && input.count > 1);

const folder = mkdtempSync(join(tmpdir(), 'odd-inputs-'));
const { sets, stopServers } = await startSampleSkills(folder);
const report = { faults: [], neverRan: [] };
for (const skill of sets.flatMap((set) => set.skills).filter(({ id }) => id.startsWith(prefix))) {
  let ran = false;
  for (const input of oddInputs(skill, { seed: Number(seed), count: Number(count) })) {
    if (isSlowByDesign(input)) continue;
    const result = await skill.execute(input, { timeoutMs: 30_000, retry: { attempts: 1 } });
    ran ||= result.success;
    const { code, message, cause } = result.error ?? {};
    if (FAULTS.includes(code))
      report.faults.push(`${skill.id} ${brief(input)}: ${code} ${brief(cause?.stack ?? message)}`);
    JSON.stringify(result);
  }
  if (!ran) report.neverRan.push(skill.id);
}
await Promise.all([...sets.map((set) => set.close()), stopServers()]);
rmSync(folder, { recursive: true });
console.log(JSON.stringify(report, undefined, 2));
