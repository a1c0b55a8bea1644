import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { defineSkill, TextFileInput } from '@agent-skills/contracts';
import { FileAccess } from '@agent-skills/kit/files';
import { createRuntime } from '@agent-skills/runtime';
import { z } from 'zod';
import { createKey, startGateway } from '../src/index.js';

const cleanups = [];
export const afterTest = (cleanup) => cleanups.unshift(cleanup);
afterEach(async () => {
  for (const cleanup of cleanups.splice(0)) await cleanup();
});

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'gateway-test-'));
  afterTest(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function until(condition) {
  for (let tries = 0; tries < 1500; tries++) {
    const value = await condition();
    if (value) return value;
    await setTimeout(20);
  }
  throw new Error(`Never true: ${condition}`);
}

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** Skills that note what happens to them in `events`. Those that wait go on at `release()`. */
export function testSkills() {
  const events = [];
  const paths = [];
  const waiting = [];
  const skill = (id, effect, execute, more = {}) =>
    defineSkill({
      id,
      effect,
      execute,
      description: `The test skill ${id}.`,
      input: z.looseObject({}),
      output: z.looseObject({}),
      ...more,
    });
  const act = () => ({ count: events.push('acted') });
  const wait = (_input, { onAbort }) => {
    events.push('started');
    onAbort(() => events.push('stopped'));
    return new Promise((resolve) => waiting.push(() => resolve({ released: true })));
  };
  const access = new FileAccess({}, { baseDir: '.' });
  const skills = [
    skill('text.echo', 'read', (input, { caller, traceId }) => ({ ...input, caller, traceId }), {
      description: 'Repeat a value.',
      category: 'Text',
      version: '1.2.0',
      input: z.object({ value: z.unknown().optional() }),
      examples: [{ input: { value: 'hello' } }],
    }),
    skill('text.echo', 'read', () => ({ old: true }), { version: '0.9.0' }),
    skill(
      'text.fail',
      'read',
      ({ code }, { error }) =>
        Promise.reject(
          error(code, 'As asked.', {
            retryAfterMs: code === 'RATE_LIMIT_EXCEEDED' ? 2500 : undefined,
          }),
        ),
      {
        errors: { BUSY: { retryable: true }, REFUSED: { retryable: false } },
        retry: { attempts: 1 },
      },
    ),
    skill('slow.read', 'read', wait),
    skill('slow.write', 'write', wait),
    skill('shop.save', 'write', act, {
      preview: { output: z.object({ would: z.string() }), execute: () => ({ would: 'save' }) },
    }),
    skill('shop.erase', 'destructive', act),
    skill(
      'file.hash',
      'write',
      async ({ files, note }) => {
        events.push('acted');
        paths.push(...files.map(({ file }) => file.localPath));
        const read = await Promise.all(files.map(({ file }) => access.read(file, Infinity)));
        return {
          note,
          files: read.map(({ bytes, name }, index) => ({
            name,
            sha256: sha256(bytes),
            encoding: files[index].file.encoding,
          })),
        };
      },
      {
        input: z.object({
          note: z.string().optional(),
          files: z.array(z.object({ file: TextFileInput })),
        }),
      },
    ),
  ];
  return { skills, events, paths, release: () => waiting.splice(0).forEach((resume) => resume()) };
}

/** A gateway on a free port. `keys` maps each caller to its roles. */
export async function serve({ keys: roles, policies, skills: extra = [], ...options } = {}) {
  const probes = testSkills();
  const runtime = createRuntime({
    skills: [...probes.skills, ...extra],
    breaker: false,
    ...policies,
  });
  const keysFile = roles && join(scratch(), 'keys.json');
  const keys = {};
  for (const caller in roles)
    keys[caller] = (await createKey(keysFile, { caller, roles: roles[caller] })).key;
  const gateway = await startGateway(runtime, { port: 0, drainMs: 0, keysFile, ...options });
  afterTest(() => gateway.close());
  const as = (key) => client(gateway.url, keys[key] ?? key);
  return { ...probes, ...gateway, ...as(), as, runtime, keys, keysFile };
}

export function client(url, key) {
  // Not `fetch`, which would not let a test set Host.
  const send = (method, path, body, { headers, signal } = {}) =>
    new Promise((resolve, reject) => {
      const options = {
        method,
        signal,
        headers: {
          'content-type': 'application/json',
          ...(key && { authorization: `Bearer ${key}` }),
          ...headers,
        },
      };
      request(url, { ...options, path }, async (response) => {
        const raw = await text(response);
        const json = response.headers['content-type']?.includes('json')
          ? JSON.parse(raw)
          : undefined;
        resolve({
          status: response.statusCode,
          headers: response.headers,
          raw,
          body: json,
          data: json?.data,
          error: json?.error,
        });
      })
        .on('error', reject)
        .end(typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body));
    });
  return {
    send,
    get: (path, options) => send('GET', path, undefined, options),
    post: (path, body = {}, options = {}) => send('POST', path, body, options),
  };
}
