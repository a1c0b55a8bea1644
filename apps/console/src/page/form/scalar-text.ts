type Scalar = string | number | boolean | null;

/** Text counts as a number only if it would be written back the same: 007 and 1.10 stay text. */
export function readScalar(text: string): Scalar {
  try {
    const value: unknown = JSON.parse(text);
    if (typeof value === 'string') return value;
    if ((value === null || typeof value !== 'object') && JSON.stringify(value) === text)
      return value as Scalar;
  } catch {
    // Plain text.
  }
  return text;
}

export function scalarText(value: Scalar): string {
  const isPlain = typeof value === 'string' && /^.+$/.test(value) && readScalar(value) === value;
  return isPlain ? value : JSON.stringify(value);
}
