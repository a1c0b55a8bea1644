export type { CsvHeader, CsvOptions, CsvRow } from './csv-options.js';
export { readCsvTable, streamCsvTable } from './read-csv-table.js';
