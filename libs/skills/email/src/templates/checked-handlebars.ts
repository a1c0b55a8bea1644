import Handlebars from 'handlebars';

/** What one rendering found wrong, and how it writes a value. */
export interface Rendering {
  readonly problems: Set<string>;
  readonly escape: (value: string) => string;
}

interface HelperOptions {
  readonly data: { readonly rendering: Rendering };
}

const engine = Handlebars.create();

// Handlebars's strict mode misses null, objects and `{{#each missing}}`, and stops at the first.
function required(value: unknown, name: string, { data }: HelperOptions): unknown {
  if (value === undefined || value === null) data.rendering.problems.add(`${name} is missing`);
  return value;
}

engine.registerHelper({
  $value(value: unknown, name: string, escaped: boolean, options: HelperOptions) {
    const { problems, escape } = options.data.rendering;
    if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean')
      return escaped ? escape(String(value)) : String(value);
    if (required(value, name, options)) problems.add(`${name} must be text or a number`);
    return '';
  },
  $collection(value: unknown, name: string, options: HelperOptions) {
    if (required(value, name, options) && typeof value !== 'object')
      options.data.rendering.problems.add(`${name} must be a list or an object`);
    return value;
  },
});

// A section, as in `{{#rows}}…{{/rows}}`, would also pass over a missing value.
const section = engine.helpers.blockHelperMissing as (value: unknown, options: object) => string;
engine.registerHelper(
  'blockHelperMissing',
  function (this: unknown, value: unknown, options: HelperOptions & { name: string }) {
    return section.call(this, required(value, options.name, options), options);
  },
);

/** Routes every value that is printed or looped over through a check. */
class AddChecks extends Handlebars.Visitor {
  override MustacheStatement(statement: hbs.AST.MustacheStatement): void {
    const { path, params, hash, loc, escaped } = statement;
    const value = params.length > 0 ? { type: 'SubExpression', path, params, hash, loc } : path;
    const flag = { type: 'BooleanLiteral', value: escaped, original: escaped, loc };
    Object.assign(statement, helperCall('$value', value, flag));
  }

  override BlockStatement(block: hbs.AST.BlockStatement): void {
    const [first] = block.params;
    if (first && ['each', 'with'].includes(block.path.original))
      block.params[0] = { type: 'SubExpression', ...helperCall('$collection', first) };
    super.BlockStatement(block);
  }

  override PartialStatement(): void {
    throw new Error('Partials are not supported');
  }
}

function helperCall(helper: string, value: hbs.AST.Node, ...more: hbs.AST.Node[]) {
  const { loc } = value;
  const name = 'original' in value ? String(value.original) : `the value on line ${loc.start.line}`;
  return {
    path: { type: 'PathExpression', data: false, depth: 0, parts: [helper], original: helper, loc },
    params: [value, { type: 'StringLiteral', value: name, original: name, loc }, ...more],
    hash: undefined,
    loc,
  };
}

export const escapeHtml = Handlebars.escapeExpression;

/** Throws if the source is no valid template. */
export function compileChecked(source: string): (data: unknown, rendering: Rendering) => string {
  const program = engine.parseWithoutProcessing(source);
  new AddChecks().accept(program);
  const template = engine.compile(program, { noEscape: true });
  return (data, rendering) =>
    template(data, {
      data: { rendering },
      allowProtoPropertiesByDefault: false,
      allowProtoMethodsByDefault: false,
    });
}
