/** A number when that is safe, else its digits. */
export function exactInteger(digits: string | bigint): number | string {
  const value = Number(digits);
  return Number.isSafeInteger(value) ? value : String(digits);
}

/** JSON has no NaN, infinities or negative zero. */
export function exactFloat(value: number): number | string {
  return Number.isFinite(value) ? value + 0 : String(value);
}

export function base64(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('base64');
}
