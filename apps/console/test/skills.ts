import { defineSkill, TextFileInput } from '@agent-skills/contracts';
import { FileAccess } from '@agent-skills/kit/files';
import { z } from 'zod';

export const MARKUP = '<img src=x onerror="document.title=1"><b id="planted">bold</b>';

/** Skills that note in `events` what they did. */
export function testSkills() {
  const events = [];
  const access = new FileAccess({}, { baseDir: '.' });
  const skill = (id, effect, execute, more = {}) =>
    defineSkill({
      id,
      effect,
      execute,
      description: `The skill ${id}.`,
      input: z.object({}),
      output: z.looseObject({}),
      ...more,
    });
  const order = {
    description: 'Order parts from the warehouse.',
    category: 'shop',
    input: z.object({
      customer: z.string().min(2).describe('Who pays.'),
      lines: z.array(z.object({ part: z.string(), quantity: z.int().max(99) })),
      labels: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
      rush: z.boolean().optional(),
      discount: z.number().max(1).optional(),
      drawing: TextFileInput.optional(),
    }),
    errors: { OUT_OF_STOCK: { retryable: true, description: 'The shelf is empty.' } },
    preview: {
      output: z.object({ would: z.string() }),
      execute: () => ({ would: 'reserve parts' }),
    },
    examples: [{ input: { customer: 'Ada', lines: [{ part: 'bolt', quantity: 2 }] } }],
  };
  async function placeOrder({ drawing, ...input }) {
    const file = drawing && (await access.read(drawing, Infinity));
    events.push({ ...input, drawing: file && `${file.name}: ${Buffer.from(file.bytes)}` });
    return { placed: true };
  }
  const skills = [
    skill('shop.order', 'write', placeOrder, { ...order, version: '2.0.0' }),
    skill('shop.order', 'write', () => ({ old: true }), { ...order, version: '1.0.0' }),
    skill('shop.erase', 'destructive', ({ note }) => ({ erased: events.push(note) }), {
      category: 'shop',
      input: z.object({ note: z.string().optional() }),
    }),
    skill('probe.echo', 'read', (input) => input, {
      description: `Repeat the input. ${MARKUP}`,
      input: z.looseObject({}),
      output: z.looseObject({
        report: z.string().meta({ contentMediaType: 'text/markdown' }).optional(),
      }),
    }),
    skill(
      'probe.fail',
      'read',
      (_input, { error }) => Promise.reject(error('DOWN', MARKUP, { hint: 'Try the spare.' })),
      {
        errors: { DOWN: { retryable: true } },
        retry: { attempts: 1 },
      },
    ),
    skill('probe.wait', 'write', (_input, { onAbort }) => {
      events.push('started');
      return new Promise(() => onAbort(() => events.push('stopped')));
    }),
  ];
  return { skills, events };
}
