export { foldText } from './fold-text.js';
export { tokenize, type Token } from './tokenize.js';
