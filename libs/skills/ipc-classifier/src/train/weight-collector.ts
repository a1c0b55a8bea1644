import type { SparseRowsData } from '../model/sparse-rows.js';

/** Evidence against a column seldom changes which ones lead. */
const WORTH_OF_A_NEGATIVE = 0.65;

/** Takes the weights of a matrix one by one, and keeps the `budget` that matter most. */
export class WeightCollector {
  private readonly rows: Int32Array;
  private readonly columns: Uint16Array;
  private readonly weights: Float32Array;
  private size = 0;
  private threshold = 0;

  /** A weight matters by its size times the `reach` of its row. */
  constructor(
    private readonly budget: number,
    private readonly reach: Float32Array,
    private readonly smallest: number,
  ) {
    this.rows = new Int32Array(2 * budget);
    this.columns = new Uint16Array(2 * budget);
    this.weights = new Float32Array(2 * budget);
  }

  /** Each row's columns must come in ascending order. */
  add(row: number, column: number, weight: number): void {
    if (Math.abs(weight) < this.smallest || this.worthOf(row, weight) <= this.threshold) return;
    this.rows[this.size] = row;
    this.columns[this.size] = column;
    this.weights[this.size++] = weight;
    if (this.size === this.rows.length) this.prune();
  }

  finish(): SparseRowsData {
    if (this.size > this.budget) this.prune();
    const lengths = new Uint16Array(this.reach.length);
    let largest = this.smallest;
    for (let at = 0; at < this.size; at++) {
      const row = this.rows[at] ?? 0;
      lengths[row] = (lengths[row] ?? 0) + 1;
      largest = Math.max(largest, Math.abs(this.weights[at] ?? 0));
    }
    let total = 0;
    const next = Int32Array.from(lengths, (length) => (total += length) - length);
    const scale = largest / 127 ** 2;
    const [columns, codes] = [new Uint16Array(total), new Int8Array(total)];
    for (let at = 0; at < this.size; at++) {
      const [row, weight] = [this.rows[at] ?? 0, this.weights[at] ?? 0];
      const place = next[row] ?? 0;
      next[row] = place + 1;
      columns[place] = this.columns[at] ?? 0;
      codes[place] = Math.sign(weight) * Math.round(Math.sqrt(Math.abs(weight) / scale));
    }
    return { lengths, columns, codes, scale };
  }

  private worthOf(row: number, weight: number): number {
    return Math.max(weight, -WORTH_OF_A_NEGATIVE * weight) * (this.reach[row] ?? 0);
  }

  private prune(): void {
    const { rows, columns, weights, size } = this;
    const worth = new Float32Array(size);
    for (let at = 0; at < size; at++) worth[at] = this.worthOf(rows[at] ?? 0, weights[at] ?? 0);
    this.threshold = worth.toSorted()[size - this.budget - 1] ?? 0;
    this.size = 0;
    for (let at = 0; at < size; at++) {
      if ((worth[at] ?? 0) <= this.threshold) continue;
      rows[this.size] = rows[at] ?? 0;
      columns[this.size] = columns[at] ?? 0;
      weights[this.size++] = weights[at] ?? 0;
    }
  }
}
