export { readPatentRecords, type PatentRecord } from './read-patent-records.js';
