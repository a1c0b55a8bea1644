import { createHash } from 'node:crypto';

const LONGEST_NAME = 64;
const HASH_LENGTH = 8;

/**
 * Skill ids as names that every model provider accepts, and back: `db.query` is `db_query`.
 * An id that is too long, has letters outside ASCII, or would share its name, ends in a hash of
 * itself. So a name does not depend on the order of the ids.
 */
export class ToolNames {
  private readonly names = new Map<string, string>();
  private readonly ids = new Map<string, string>();

  constructor(ids: Iterable<string>) {
    const unique = [...new Set(ids)].sort();
    const uses = new Map<string, number>();
    for (const name of unique.map(plainName)) uses.set(name, (uses.get(name) ?? 0) + 1);
    for (const id of unique) {
      let name = plainName(id);
      if (name.length > LONGEST_NAME || uses.get(name) !== 1 || /[^\w.-]/.test(id)) {
        let salt = 0;
        do name = hashedName(id, salt++);
        while (uses.has(name) || this.ids.has(name));
      }
      this.names.set(id, name);
      this.ids.set(name, id);
    }
  }

  nameOf(id: string): string {
    return this.names.get(id) ?? plainName(id);
  }

  /** Models also write the id itself, having read it in a description, so that is found too. */
  idOf(name: string): string | undefined {
    return this.ids.get(name) ?? (this.names.has(name) ? name : undefined);
  }

  get all(): string[] {
    return [...this.ids.keys()];
  }
}

// Gemini wants a letter or an underscore first.
function plainName(id: string): string {
  return id.replace(/[^\w-]/gu, '_').replace(/^(?=[\d-])/, '_');
}

function hashedName(id: string, salt: number): string {
  const hash = createHash('sha256').update(`${salt}:${id}`).digest('hex').slice(0, HASH_LENGTH);
  return `${plainName(id).slice(0, LONGEST_NAME - HASH_LENGTH - 1)}_${hash}`;
}
