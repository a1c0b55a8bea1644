import { defineSkill } from '@agent-skills/contracts';
import { errors } from '../errors.js';
import { executeQuery } from './execution.js';
import { QueryInput } from './input.js';
import { QueryOutput } from './output.js';

export function querySkill() {
  return defineSkill({
    id: 'db.query',
    description: 'Exact, read-only SQL on PostgreSQL, MySQL, MariaDB and SQLite.',
    category: 'data',
    input: QueryInput,
    output: QueryOutput,
    errors,
    effect: 'read',
    examples: [{ input: { text: 'one two three' }, output: { words: 3 } }],
    execute: executeQuery,
  });
}
