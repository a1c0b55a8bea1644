import { createHash } from 'node:crypto';

/** Lua that Redis runs as one step. */
export interface Script<Reply> {
  readonly name: string;
  readonly lua: string;
  readonly '~reply'?: Reply;
}

/** Every script reads the time from Redis, so that the machines' own clocks need not agree. */
export function script<Reply>(body: string): Script<Reply> {
  const lua = `local call = redis.call
local time = call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
${body}`;
  return { name: `script${createHash('sha1').update(lua).digest('hex')}`, lua };
}
