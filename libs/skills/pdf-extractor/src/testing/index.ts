export { samplePatent, samplePatentText } from './sample-patent.js';
export { simulateScan, type ScanOptions } from './simulate-scan.js';
