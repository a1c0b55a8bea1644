/** At most `length` UTF-16 units from `start`, never ending in half a character. */
export function sliceText(text: string, start: number, length: number): string {
  return text.slice(start, start + length).replace(/[\uD800-\uDBFF]$/, '');
}
