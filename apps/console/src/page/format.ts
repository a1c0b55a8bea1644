export const count = (value: number): string =>
  value.toLocaleString('en', { maximumFractionDigits: 6 });

export const plural = (value: number, noun: string): string =>
  `${count(value)} ${noun}${value === 1 ? '' : 's'}`;

const rounded = (value: number) => count(Number(value.toFixed(value < 10 ? 1 : 0)));

export function duration(ms: number): string {
  if (ms < 999.5) return `${rounded(ms)} ms`;
  return ms < 120_000 ? `${rounded(ms / 1000)} s` : `${rounded(ms / 60_000)} min`;
}

export function size(bytes: number): string {
  if (bytes < 1024) return plural(bytes, 'byte');
  return bytes < 2 ** 20 ? `${rounded(bytes / 1024)} kB` : `${rounded(bytes / 2 ** 20)} MB`;
}

export const clockTime = (ms: number): string => new Date(ms).toLocaleTimeString();

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);
