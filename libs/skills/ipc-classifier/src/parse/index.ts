import { defineSkill } from '@agent-skills/contracts';
import { parseIpcSymbols } from '@agent-skills/kit/ipc-symbols';
import { ParseInput } from './input.js';
import { ParseOutput } from './output.js';

export function parseSkill() {
  return defineSkill({
    id: 'ipc.parse',
    description: 'Read a list of IPC symbols, however written, into the form "G06F 17/30".',
    category: 'patents',
    input: ParseInput,
    output: ParseOutput,
    effect: 'read',
    examples: [
      {
        input: { text: 'b66b9/08 (2006.01); G06F1730' },
        output: {
          symbols: [
            {
              symbol: 'B66B 9/08',
              section: 'B',
              class: 'B66',
              subclass: 'B66B',
              mainGroup: '9',
              subgroup: '08',
              version: '2006.01',
            },
          ],
          unparsed: ['G06F1730'],
        },
      },
    ],
    execute: ({ text }) => parseIpcSymbols(text),
  });
}
