export {
  keepLongNumbers,
  LongNumber,
  longNumbersAsStrings,
  stringifyExactJson,
  wasNumber,
} from './long-numbers.js';
export { exactNumber, mayBeInexact, parseExactJson } from './parse.js';
