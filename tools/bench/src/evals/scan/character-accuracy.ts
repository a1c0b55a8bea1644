import { similarity } from '../layout/similarity.js';

/** The share of characters that are right and in order. Case and punctuation count; white space does not. */
export function characterAccuracy(truth: string, found: string): number {
  const characters = (text: string) => text.normalize('NFKC').replace(/\s/g, '');
  return similarity(characters(truth), characters(found));
}
