export { FileAccess, ReadRoots, WriteRoots, type FileSource } from './file-access.js';
export { writeWhole, type FileContent, type WriteOptions } from './write-whole.js';
