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
  ).map((run) => {
    const sum = (value: (line: PatentLine) => number) =>
      run.reduce((total, line) => total + value(line), 0);
    const confidence =
      sum(({ text, confidence }) => text.length * confidence) / sum(({ text }) => text.length);
    return {
      text: joinLines(run.map(({ text }) => text)),
      bbox: {
        x1: Math.min(...run.map(({ bbox }) => bbox.x1)),
        y1: Math.min(...run.map(({ bbox }) => bbox.y1)),
        x2: Math.max(...run.map(({ bbox }) => bbox.x2)),
        y2: Math.max(...run.map(({ bbox }) => bbox.y2)),
      },
      pageNumber: run[0]?.pageNumber ?? 0,
      confidence: Math.round(confidence * 1_000) / 1_000,
      type,
    };
  });
}
