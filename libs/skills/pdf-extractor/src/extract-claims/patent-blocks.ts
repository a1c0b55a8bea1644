import { toPdfBox, union } from '../page/geometry.js';
import { joinLines } from '../page/join-lines.js';
import { splitRuns } from '../page/sequences.js';
import type { PatentLine } from '../patent/patent-page.js';
import type { PatentBlock } from './output.js';

/** One block for each column that the lines stand in. */
export function patentBlocks(
  lines: readonly PatentLine[],
  type: PatentBlock['type'],
): PatentBlock[] {
  return splitRuns(
    lines,
    (above, line) => above.pageNumber !== line.pageNumber || above.column !== line.column,
  ).flatMap((run) => {
    const [first] = run;
    if (!first) return [];
    const sum = (value: (line: PatentLine) => number) =>
      run.reduce((total, line) => total + value(line), 0);
    const confidence =
      sum(({ text, confidence }) => text.length * confidence) / sum(({ text }) => text.length);
    return {
      text: joinLines(run.map(({ text }) => text)),
      bbox: toPdfBox(union(run.map(({ box }) => box)), first.toPdf),
      pageNumber: first.pageNumber,
      confidence: Math.round(confidence * 1_000) / 1_000,
      type,
    };
  });
}
