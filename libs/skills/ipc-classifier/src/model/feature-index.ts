/** Numbers feature hashes from zero. A `Map` of this size takes too long to build at load. */
export class FeatureIndex {
  /** Pairs of a hash and its number, by open addressing. */
  private slots: Int32Array;
  size = 0;

  constructor(hashes: ArrayLike<number> = []) {
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(4 * hashes.length + 16)));
    for (let id = 0; id < hashes.length; id++) this.add(hashes[id] ?? 0);
  }

  /** The number of a hash, or -1. */
  get(hash: number): number {
    const at = this.find(hash);
    return this.slots[at] === 0 ? -1 : (this.slots[at + 1] ?? -1);
  }

  /** Reads every first slot before it looks at any, so that the waits for memory overlap. */
  getAll(hashes: readonly number[]): number[] {
    const { slots } = this;
    const ids = hashes.map((hash) => slots[this.firstSlotOf(hash)] ?? 0);
    for (let at = 0; at < ids.length; at++)
      ids[at] = ids[at] === 0 ? -1 : this.get(hashes[at] ?? 0);
    return ids;
  }

  /** The number of a hash, which gets the next one if it is new. */
  add(hash: number): number {
    if (4 * this.size >= this.slots.length) this.grow();
    const at = this.find(hash);
    if (this.slots[at] === 0) {
      this.slots[at] = hash;
      this.slots[at + 1] = this.size++;
    }
    return this.slots[at + 1] ?? -1;
  }

  hashes(): Int32Array {
    const hashes = new Int32Array(this.size);
    for (let at = 0; at < this.slots.length; at += 2)
      if (this.slots[at] !== 0) hashes[this.slots[at + 1] ?? 0] = this.slots[at] ?? 0;
    return hashes;
  }

  private firstSlotOf(hash: number): number {
    return (hash >>> 2) & (this.slots.length - 2);
  }

  private find(hash: number): number {
    const { slots } = this;
    const mask = slots.length - 2;
    let at = this.firstSlotOf(hash);
    while (slots[at] !== hash && slots[at] !== 0) at = (at + 2) & mask;
    return at;
  }

  private grow(): void {
    const hashes = this.hashes();
    this.slots = new Int32Array(2 * this.slots.length);
    this.size = 0;
    for (const hash of hashes) this.add(hash);
  }
}
