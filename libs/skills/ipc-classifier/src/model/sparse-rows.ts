export interface SparseRowsData {
  readonly lengths: Uint16Array;
  /** Ascending within each row. */
  readonly columns: Uint16Array;
  /** A weight is `scale * code * |code|`, which keeps small weights precise in one byte. */
  readonly codes: Int8Array;
  readonly scale: number;
}

/** A matrix with a row for each feature, most of whose weights are zero. */
export class SparseRows {
  private readonly starts: Int32Array;
  private readonly columns: Uint16Array;
  private readonly codes: Int8Array;
  private readonly decoded: Float32Array;

  constructor({ lengths, columns, codes, scale }: SparseRowsData) {
    this.columns = columns;
    this.codes = codes;
    this.decoded = Float32Array.from(
      { length: 256 },
      (_, at) => scale * (at - 128) * Math.abs(at - 128),
    );
    const starts = (this.starts = new Int32Array(lengths.length + 1));
    for (let row = 0; row < lengths.length; row++)
      starts[row + 1] = (starts[row] ?? 0) + (lengths[row] ?? 0);
  }

  /** Adds a multiple of a row to `sums`. */
  addTo(sums: Float64Array, row: number, factor: number): void {
    const { columns, codes, decoded } = this;
    for (let at = this.starts[row] ?? 0, end = this.starts[row + 1] ?? 0; at < end; at++) {
      const column = columns[at] ?? 0;
      sums[column] = (sums[column] ?? 0) + factor * (decoded[(codes[at] ?? 0) + 128] ?? 0);
    }
  }

  forEachIn(row: number, visit: (column: number, weight: number) => void): void {
    for (let at = this.starts[row] ?? 0, end = this.starts[row + 1] ?? 0; at < end; at++)
      visit(this.columns[at] ?? 0, this.decoded[(this.codes[at] ?? 0) + 128] ?? 0);
  }

  get(row: number, column: number): number {
    let low = this.starts[row] ?? 0;
    let high = this.starts[row + 1] ?? 0;
    while (low < high) {
      const middle = (low + high) >>> 1;
      const found = this.columns[middle] ?? 0;
      if (found === column) return this.decoded[(this.codes[middle] ?? 0) + 128] ?? 0;
      if (found < column) low = middle + 1;
      else high = middle;
    }
    return 0;
  }
}
