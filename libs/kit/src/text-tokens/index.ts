export { foldText } from './fold-text.js';
export { searchTerms } from './search-terms.js';
export { tokenize, type Token } from './tokenize.js';
