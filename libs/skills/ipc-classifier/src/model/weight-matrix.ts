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
  /** The same memory, from which one read gives two weights. */
  private readonly pairs: Int32Array;
  private readonly stride: number;
  /** For each feature, where its row starts in `dense`, or zero. */
  private readonly denseStarts: Int32Array;
  private used: number;

  constructor(data: SparseRowsData, width: number) {
    this.sparse = new SparseRows(data);
    this.lengths = data.lengths;
    this.scale = data.scale;
    this.denseLength = Math.max(1, DENSE_SHARE * width);
    let rows = 1;
    for (let id = 0; id < data.lengths.length; id++)
      if ((data.lengths[id] ?? 0) >= this.denseLength) rows++;
    this.stride = width + (width % 2);
    this.dense = new Int16Array(rows * this.stride);
    this.pairs = new Int32Array(this.dense.buffer);
    this.denseStarts = new Int32Array(data.lengths.length);
    this.used = this.stride;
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
    const { pairs } = this;
    const unit = this.scale / ONE;
    const [a, b, c, d] = [
      starts[at] ?? 0,
      starts[at + 1] ?? 0,
      starts[at + 2] ?? 0,
      starts[at + 3] ?? 0,
    ];
    const ofA = (factors[at] ?? 0) | 0;
    const ofB = (factors[at + 1] ?? 0) | 0;
    const ofC = (factors[at + 2] ?? 0) | 0;
    const ofD = (factors[at + 3] ?? 0) | 0;
    for (let column = 0, width = sums.length; column < width; column += 2) {
      const inA = pairs[(a + column) >> 1] ?? 0;
      const inB = pairs[(b + column) >> 1] ?? 0;
      const inC = pairs[(c + column) >> 1] ?? 0;
      const inD = pairs[(d + column) >> 1] ?? 0;
      const low =
        Math.imul(ofA, (inA << 16) >> 16) +
        Math.imul(ofB, (inB << 16) >> 16) +
        Math.imul(ofC, (inC << 16) >> 16) +
        Math.imul(ofD, (inD << 16) >> 16);
      sums[column] = (sums[column] ?? 0) + unit * (low | 0);
      if (column + 1 === width) break;
      const high =
        Math.imul(ofA, inA >> 16) +
        Math.imul(ofB, inB >> 16) +
        Math.imul(ofC, inC >> 16) +
        Math.imul(ofD, inD >> 16);
      sums[column + 1] = (sums[column + 1] ?? 0) + unit * (high | 0);
    }
  }

  private denseStartOf(id: number): number {
    const start = this.denseStarts[id] ?? 0;
    return start === 0 ? this.writeOut(id) : start;
  }

  private writeOut(id: number): number {
    const start = (this.denseStarts[id] = this.used);
    this.used += this.stride;
    this.sparse.forEachIn(
      id,
      (column, weight) => (this.dense[start + column] = Math.round(weight / this.scale)),
    );
    return start;
  }
}
