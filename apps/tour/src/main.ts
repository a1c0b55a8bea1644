import { fileURLToPath } from 'node:url';
import { runTour } from './run-tour.js';

await runTour(fileURLToPath(new URL('../../../dist/tour', import.meta.url)));
