import { fileURLToPath } from 'node:url';

export { sample } from 'openapi-sampler';

const local = (specifier) => fileURLToPath(import.meta.resolve(specifier));

/** How to start each validator on a document and a loopback port. */
export const validators = {
  Prism: (file, port) => ({
    program: process.execPath,
    args: [
      local('@stoplight/prism-cli/dist/index.js'),
      'mock',
      '--host',
      '127.0.0.1',
      '--port',
      port,
      '--multiprocess=false',
      '--cors=false',
      file,
    ],
  }),
  'openapi-core': (file, port) => ({
    program: 'openapi-core/python',
    args: [local('./validate.py'), file, port],
  }),
};
