// Columns rise in small steps and most rows are short, so a number is stored as one byte that says
// how far it is from the one before. A longer step is an escape byte and the number, low byte first.
const ESCAPE = 255;
const LONGEST_STEP_DOWN = 48;

export function toSteps(numbers: Uint16Array): Uint8Array {
  const bytes = new Uint8Array(3 * numbers.length);
  let [size, previous] = [0, 0];
  for (const number of numbers) {
    const step = number - previous + LONGEST_STEP_DOWN;
    if (step >= 0 && step < ESCAPE) bytes[size++] = step;
    else {
      bytes.set([ESCAPE, number & 255, number >> 8], size);
      size += 3;
    }
    previous = number;
  }
  return bytes.subarray(0, size);
}

export function fromSteps(bytes: Uint8Array, length: number): Uint16Array {
  const numbers = new Uint16Array(length);
  for (let at = 0, read = 0, number = 0; at < length; at++) {
    const step = bytes[read++] ?? 0;
    if (step === ESCAPE) number = (bytes[read++] ?? 0) | ((bytes[read++] ?? 0) << 8);
    else number += step - LONGEST_STEP_DOWN;
    numbers[at] = number;
  }
  return numbers;
}
