import { isSkillError } from '@agent-skills/contracts';
import fc from 'fast-check';
import { compileStatement, originalIndex } from './statement.js';

const dialects = [
  { engine: 'postgres', backslashIn: '' },
  { engine: 'mysql', backslashIn: `'"` },
  { engine: 'sqlite', backslashIn: '' },
];
const seeded = { seed: 5, numRuns: 500 };
const pieces = fc.constantFrom(
  ...`' " \` \\ ; :a :b :: -- /* */ /*! # $$ $1 ? ( ) [ ] , in not into e 1 x 🙂`.split(' '),
  ' ',
  '\n',
);
const noise = fc.array(pieces, { maxLength: 14 }).map((parts) => parts.join(''));

describe.each(dialects)('compileStatement on $engine', (dialect) => {
  const compile = (sql, params = {}) => compileStatement(sql, params, dialect);

  it('leaves any string alone, and finds the parameter after it', () => {
    const quote = (text) =>
      `'${(dialect.backslashIn ? text.replaceAll('\\', '\\\\') : text).replaceAll("'", "''")}'`;
    fc.assert(
      fc.property(noise, (text) => {
        const statement = compile(`SELECT ${quote(text)}, :z`, { z: 1 });
        expect(statement.values).toEqual([1]);
        expect(statement.text.replace(/ +(\?|\$1)$/, '')).toBe(`SELECT ${quote(text)},`);
      }),
      seeded,
    );
  });

  it('answers any text with a statement or a clear error', () => {
    fc.assert(
      fc.property(noise, fc.constantFrom({}, { a: [] }, { a: [1, 2], b: null }), (text, params) => {
        try {
          return compile(`SELECT ${text}`, params).text.startsWith('SELECT');
        } catch (thrown) {
          return isSkillError(thrown);
        }
      }),
      seeded,
    );
  });

  it('makes a well-formed list of any lists, and maps positions back', () => {
    fc.assert(
      fc.property(
        fc.array(fc.array(fc.integer(), { maxLength: 2 }), { minLength: 1, maxLength: 4 }),
        (lists) => {
          const sql = `SELECT 1 WHERE x NOT IN (${lists.map((_, index) => `:p${index}`).join(', ')}) AND marker`;
          const statement = compile(
            sql,
            Object.fromEntries(lists.map((list, index) => [`p${index}`, list])),
          );
          expect(statement.values).toEqual(lists.flat());
          const list = statement.text.replace(/\$\d+/g, '?').replace(/^.*\(|\).*| /g, '');
          const nothing = { postgres: "'{}'", mysql: 'SELECTNULLFROMDUALWHEREFALSE', sqlite: '' }[
            dialect.engine
          ];
          expect(list).toBe(
            lists
              .flat()
              .map(() => '?')
              .join() || nothing,
          );
          expect(originalIndex(statement, statement.text.indexOf('marker'))).toBe(
            sql.indexOf('marker'),
          );
        },
      ),
      seeded,
    );
  });

  it.each([
    ['SELEC 1', 'Did you mean SELECT?'],
    ['```sql\nSELECT 1\n```', expect.stringContaining('bare SQL')],
    ['.tables', expect.stringContaining('db.describe')],
  ])('takes %j for a mistake, not for a write', (sql, hint) => {
    expect(() => compile(sql)).toThrow(
      expect.objectContaining({ code: 'QUERY_FAILED', hint, details: { position: 1 } }),
    );
  });

  it.each([' ', ';', '-- nothing'])('refuses the empty query %j', (sql) => {
    expect(() => compile(sql)).toThrow('no statement');
  });

  it('refuses more values than an engine can bind', () => {
    expect(() => compile('SELECT 1 IN (:a)', { a: Array(40_000).fill(1) })).toThrow(
      expect.objectContaining({ code: 'LIMIT_EXCEEDED' }),
    );
  });
});
