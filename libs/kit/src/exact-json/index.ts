export {
  keepLongNumbers,
  LongNumber,
  longNumbersAsStrings,
  stringifyExactJson,
  stringifyWithDigits,
  wasNumber,
} from './long-numbers.js';
export { exactNumber, mayBeInexact, parseExactJson } from './parse.js';
