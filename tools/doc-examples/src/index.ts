export { allCodeBlocks, anchorsOf, codeBlocks, linksOf } from './markdown.js';
export { runExample } from './run-example.js';
