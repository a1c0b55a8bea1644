/** A seeded xorshift generator, so that the same rows give the same model. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  }

  /** From zero to just under one. */
  next(): number {
    let { state } = this;
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    this.state = state;
    return (state >>> 8) / 0x1000000;
  }

  /** The numbers below `length`, in random order. */
  order(length: number): Int32Array {
    const order = new Int32Array(length);
    for (let at = 1; at < length; at++) {
      const other = Math.floor(this.next() * (at + 1));
      order[at] = order[other] ?? 0;
      order[other] = at;
    }
    return order;
  }
}
