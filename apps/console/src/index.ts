import { fileURLToPath } from 'node:url';

/** The folder of the built page, for the gateway's option of the same name. */
export const consoleDir = fileURLToPath(new URL('page', import.meta.url));
