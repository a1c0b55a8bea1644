import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { ServerProcess } from '@agent-skills/test-servers/core';
import { startRedis } from '@agent-skills/test-servers/redis';
import { command } from './project.js';

/** Gives the first truthy answer. */
export async function until(probe) {
  for (const giveUpAt = Date.now() + 50_000; Date.now() < giveUpAt; await setTimeout(20)) {
    const answer = await probe();
    if (answer) return answer;
  }
  throw new Error(`Never true: ${String(probe)}`);
}

/** Adds a real Redis to a project, whose gateways and workers are then processes of the command. */
export async function deploy(configPath, { caller, jobs, ...settings }) {
  const redis = await startRedis();
  const config = JSON.parse(readFileSync(configPath, 'utf8'));
  writeFileSync(
    configPath,
    JSON.stringify({ ...config, ...settings, redis: { url: redis.url, timeoutMs: 30_000, jobs } }),
  );
  const argsOf = (...args) => [command, ...args, '--config', configPath];
  const run = (...args) => promisify(execFile)(process.execPath, argsOf(...args));
  // One key does for both, since no test here is about who may approve.
  const { key } = JSON.parse((await run('keys', 'create', caller, '--role', 'approver')).stdout);
  const processes = [];
  const start = (ready, ...args) => {
    const server = new ServerProcess({
      program: process.execPath,
      args: argsOf(...args, '--log-level', 'warn'),
      ready,
    });
    processes.push(server);
    return server.start();
  };
  return {
    run,
    startWorker: () => start(/Waiting for jobs/, 'worker'),
    /** Gives a function that sends the gateway a request. */
    async startGateway() {
      const listening = /Listening on (\S+)\n/;
      const [, url] = listening.exec((await start(listening, 'serve', '--port', '0')).output);
      return async (method, path, body?, headers?) => {
        const response = await fetch(url + path, {
          method,
          headers: {
            authorization: `Bearer ${key}`,
            ...(body && { 'content-type': 'application/json' }),
            ...headers,
          },
          body: body && JSON.stringify(body),
        });
        return response.json();
      };
    },
    async stop() {
      await Promise.all(processes.map((server) => server.stop()));
      await redis.stop();
    },
  };
}
