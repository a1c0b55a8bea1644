export { DatabaseSync } from '@photostructure/sqlite';
export { default as mysql } from 'mysql2/promise';
export { default as pg } from 'pg';
