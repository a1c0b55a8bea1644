import { createInterface } from 'node:readline';
import { describeApproval, type ApprovalRequest } from '@agent-skills/runtime';
import { paint } from './style.js';

let lastQuestion: Promise<unknown> = Promise.resolve();

/** One question at a time, or one "y" would answer several. */
export function askApproval(request: ApprovalRequest): Promise<boolean> {
  const answer = lastQuestion.then(() => !request.signal.aborted && ask(request));
  lastQuestion = answer;
  return answer;
}

function ask(request: ApprovalRequest): Promise<boolean> {
  process.stderr.write(
    `\r\x1b[K${describeApproval(request)}\n${paint('bold', 'Allow it? [y/N] ', process.stderr)}`,
  );
  // Not as a terminal, so that Ctrl-C stays a signal and cancels the whole command.
  const lines = createInterface({ input: process.stdin, terminal: false, signal: request.signal });
  return new Promise((resolve) => {
    lines.once('close', () => resolve(false));
    lines.once('line', (line) => {
      resolve(/^y(?:es)?$/i.test(line.trim()));
      lines.close();
    });
  });
}
