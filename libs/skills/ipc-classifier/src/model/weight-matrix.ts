import { SparseRows, type SparseRowsData } from './sparse-rows.js';
import type { Vector } from './vectorizer.js';

/** A row with weights in this part of the columns is quicker to use written out in full. */
const DENSE_SHARE = 0.25;
/** A vector's values are at most one. As whole numbers of this size, four products fit in 32 bits. */
const ONE = 2 ** 15;

/**
 * Multiplies vectors by a model's weights. Common features have long rows and take most of the
 * time, so each is written out when first met, and they are added four at a time.
 */
export class WeightMatrix {
  private readonly sparse: SparseRows;
  private readonly lengths: Uint16Array;
  private readonly scale: number;
  private readonly denseLength: number;
  /** Weights in units of `scale`. It starts with a row of zeros, which pads the last four. */
  private readonly dense: Int16Array;
  /** For each feature, where its row starts in `dense`, or zero. */
  private readonly denseStarts: Int32Array;
  private used: number;

  constructor(
    data: SparseRowsData,
    private readonly width: number,
  ) {
    this.sparse = new SparseRows(data);
    this.lengths = data.lengths;
    this.scale = data.scale;
    this.denseLength = Math.max(1, DENSE_SHARE * width);
    let rows = 1;
    for (let id = 0; id < data.lengths.length; id++)
      if ((data.lengths[id] ?? 0) >= this.denseLength) rows++;
    this.dense = new Int16Array(rows * width);
    this.denseStarts = new Int32Array(data.lengths.length);
    this.used = width;
  }

  multiply({ ids, values }: Vector, sums: Float64Array): void {
    sums.fill(0);
    const starts: number[] = [];
    const factors: number[] = [];
    for (let at = 0; at < ids.length; at++) {
      const id = ids[at] ?? 0;
      if ((this.lengths[id] ?? 0) < this.denseLength) this.sparse.addTo(sums, id, values[at] ?? 0);
      else {
        starts.push(this.denseStartOf(id));
        factors.push(Math.round((values[at] ?? 0) * ONE));
      }
    }
    while (starts.length % 4 !== 0) {
      starts.push(0);
      factors.push(0);
    }
    for (let at = 0; at < starts.length; at += 4) this.addFour(sums, starts, factors, at);
  }

  get(id: number, column: number): number {
    if ((this.lengths[id] ?? 0) < this.denseLength) return this.sparse.get(id, column);
    return this.scale * (this.dense[this.denseStartOf(id) + column] ?? 0);
  }

  private addFour(
    sums: Float64Array,
    starts: readonly number[],
    factors: readonly number[],
    at: number,
  ): void {
    const { dense } = this;
    const unit = this.scale / ONE;
    const [a = 0, b = 0, c = 0, d = 0] = starts.slice(at, at + 4);
    const [ofA = 0, ofB = 0, ofC = 0, ofD = 0] = factors.slice(at, at + 4);
    for (let column = 0, width = sums.length; column < width; column++) {
      const sum =
        Math.imul(ofA, dense[(a + column) | 0] ?? 0) +
        Math.imul(ofB, dense[(b + column) | 0] ?? 0) +
        Math.imul(ofC, dense[(c + column) | 0] ?? 0) +
        Math.imul(ofD, dense[(d + column) | 0] ?? 0);
      sums[column] = (sums[column] ?? 0) + unit * (sum | 0);
    }
  }

  private denseStartOf(id: number): number {
    const start = this.denseStarts[id] ?? 0;
    return start === 0 ? this.writeOut(id) : start;
  }

  private writeOut(id: number): number {
    const start = (this.denseStarts[id] = this.used);
    this.used += this.width;
    this.sparse.forEachIn(
      id,
      (column, weight) => (this.dense[start + column] = Math.round(weight / this.scale)),
    );
    return start;
  }
}
