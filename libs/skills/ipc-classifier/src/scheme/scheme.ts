import { ipcLineage } from '@agent-skills/kit/ipc-symbols';
import { loadLabels, type Labels } from './labels.js';
import type { TitleList } from './title-list.js';

/** The places of the classification: the package's labels, and the official titles if there are any. */
export class Scheme {
  readonly chineseTerms: ReadonlySet<string>;
  private children: Map<string | undefined, string[]> | undefined;

  private constructor(
    readonly labels: Labels,
    readonly titles: TitleList,
  ) {
    this.chineseTerms = new Set([...labels.values()].flatMap(({ chinese }) => chinese));
  }

  static async load(titles: TitleList = new Map()): Promise<Scheme> {
    return new Scheme(await loadLabels(), titles);
  }

  symbols(): string[] {
    return [...new Set([...this.labels.keys(), ...this.titles.keys()])];
  }

  has(symbol: string): boolean {
    return this.labels.has(symbol) || this.titles.has(symbol);
  }

  /** Groups have no label of their own, and a user's model may know subclasses of another edition. */
  labelOf(symbol: string): string {
    const own = this.labels.get(symbol)?.label ?? this.titles.get(symbol);
    if (own !== undefined) return own;
    const above = ipcLineage(symbol).findLast((place) => this.labels.has(place));
    return above === undefined ? symbol : `${this.labelOf(above)} (${symbol})`;
  }

  /** A title list does not say how subgroups nest, so all of them are children of their main group. */
  childrenOf(symbol: string): readonly string[] {
    if (!this.children) {
      this.children = new Map();
      for (const child of this.symbols()) {
        const parent = ipcLineage(child).at(-2);
        if (!this.children.get(parent)?.push(child)) this.children.set(parent, [child]);
      }
    }
    const sortKey = (child: string) =>
      child.replace(/ (\d+)/, (_, main: string) => main.padStart(4, '0'));
    return (this.children.get(symbol) ?? []).toSorted((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1));
  }
}
