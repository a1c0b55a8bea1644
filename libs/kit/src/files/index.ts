export { FileAccess, ReadRoots, WriteRoots, type FileSource } from './file-access.js';
export { explainFileError } from './file-errors.js';
export { writeWhole, type FileContent, type WriteOptions } from './write-whole.js';
