import { serialOf } from '../store/patent-key.js';

/** A running sum for each patent. Keys are too large to hash quickly, so it goes by their serial numbers. */
export class Sums {
  readonly keys: number[] = [];
  readonly values: number[] = [];
  private readonly places = new Map<number, number>();

  add(key: number, value: number): void {
    const serial = serialOf(key) | 0;
    const place = this.places.get(serial);
    if (place === undefined) {
      this.places.set(serial, this.keys.push(key) - 1);
      this.values.push(value);
    } else this.values[place] = (this.values[place] ?? 0) + value;
  }
}
