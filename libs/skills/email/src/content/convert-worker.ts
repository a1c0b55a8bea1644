import { parentPort } from 'node:worker_threads';
import { isSkillError } from '@agent-skills/contracts';
import type { Body, Conversion } from './body.js';
import { convert } from './convert.js';

export type WorkerReply =
  | { readonly body: Body }
  | { readonly code: string; readonly message: string; readonly hint: string | undefined };

const reply = (message: WorkerReply) => parentPort?.postMessage(message);

parentPort?.on('message', (conversion: Conversion) => {
  convert(conversion).then(
    (body) => reply({ body }),
    (thrown: unknown) => {
      if (!isSkillError(thrown)) throw thrown;
      reply({ code: thrown.code, message: thrown.message, hint: thrown.hint });
    },
  );
});
