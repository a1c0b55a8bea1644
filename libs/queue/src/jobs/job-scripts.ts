import { script } from '../redis/script.js';
import { MOST_DEATHS } from './endings.js';

/*
 * A job is one hash, KEYS[1], and each change of its state is one of these scripts. All are safe
 * to repeat. Two facts about the server come before a script's own arguments.
 *
 *   skillId, caller, requestId, fingerprint, createdAt, startBy, keepMs   set once
 *   runId, durable   of the server when the job was made
 *   ticket      its id in BullMQ, which is new if the job is made again under the same key
 *   request     the call as JSON, until the job is done
 *   state       queued, running or done
 *   owner       the token of the run that has it; runs and deaths count them
 *   doubtedAt   when another run found it running; the owner's heartbeat clears it
 *   wrote       the token of the run that began a write
 *   approved    the hash of the input that a person said yes to
 *   cancel, progress
 *   result or ending; `again` if nothing was changed, so that its key may be used again
 */
const PRELUDE = `
local key, runId, durable = KEYS[1], table.remove(ARGV, 1), table.remove(ARGV, 1)
local function get(field) return call('HGET', key, field) end
local function set(...) call('HSET', key, ...) end
local function isOwner(token) return get('state') == 'running' and get('owner') == token end

-- A restart or a failover can bring back an older state of the job.
local function isCurrent() return get('runId') == runId or (durable == '1' and get('durable') == '1') end

local function finish(field, value, again)
  call('HDEL', key, 'request', 'owner', 'doubtedAt', 'ending')
  set('state', 'done', field, value, 'again', again)
  call('PEXPIRE', key, get('keepMs'))
end

local function endUnstarted(ending)
  if isCurrent() then finish('ending', ending, 1) else finish('ending', 'restarted', 0) end
end

local function endIfOver()
  if get('state') ~= 'queued' then return end
  if get('cancel') then endUnstarted('cancelled')
  elseif now > tonumber(get('startBy')) then endUnstarted('expired') end
end

local function view()
  return call('HMGET', key, 'skillId', 'state', 'createdAt', 'requestId', 'ticket', 'progress', 'result', 'ending', 'wrote')
end
`;

export type View = [
  skillId: string,
  state: 'queued' | 'running' | 'done',
  createdAt: string,
  requestId: string,
  ticket: string,
  progress: string | null,
  result: string | null,
  ending: string | null,
  wrote: string | null,
];

const jobScript = <Reply>(body: string) => script<Reply>(PRELUDE + body);

/** Longer than any run, so that a record never expires under its worker. */
const RUN_MS = 86_400_000;

// KEYS[2] is the set of skills that have had jobs; the rest are the skill's lists in BullMQ.
export const CREATE = jobScript<View | 'conflict' | 'full'>(`
local ticket, skillId, caller, requestId, fingerprint, request, maxQueued, maxWaitMs, keepMs = unpack(ARGV)
endIfOver()
if get('state') and get('again') ~= '1' then
  return get('fingerprint') == fingerprint and view() or 'conflict'
end
if call('LLEN', KEYS[3]) + call('ZCARD', KEYS[4]) >= tonumber(maxQueued) then return 'full' end
call('SADD', KEYS[2], skillId)
if get('state') then call('DEL', key) end
set('state', 'queued', 'ticket', ticket, 'skillId', skillId, 'caller', caller, 'requestId', requestId,
  'fingerprint', fingerprint, 'request', request, 'createdAt', now, 'startBy', now + maxWaitMs,
  'keepMs', keepMs, 'runId', runId, 'durable', durable)
call('PEXPIRE', key, maxWaitMs + keepMs + ${RUN_MS})
return view()`);

export const READ = jobScript<View | null>(`
if get('caller') ~= ARGV[1] then return false end
if ARGV[2] == 'cancel' and get('state') ~= 'done' then set('cancel', 1) end
endIfOver()
return view()`);

export type Start = [request: string, requestId: string, runs: string, approved: string | null];

// A ticket can come back while its job still runs, as when Redis was away for longer than a lease.
export const START = jobScript<Start | 'over' | 'busy'>(`
local ticket, token, graceMs = unpack(ARGV)
if get('ticket') ~= ticket then return 'over' end
if get('state') == 'running' and not isOwner(token) then
  call('HSETNX', key, 'doubtedAt', now)
  if now - get('doubtedAt') < tonumber(graceMs) then return 'busy' end
  call('HDEL', key, 'doubtedAt', 'progress')
  if get('wrote') then finish('ending', 'died', 0)
  elseif call('HINCRBY', key, 'deaths', 1) >= ${MOST_DEATHS} then finish('ending', 'deadly', 0)
  else set('state', 'queued') end
end
endIfOver()
if get('state') == 'done' then return 'over' end
if get('state') == 'queued' then
  set('state', 'running', 'owner', token)
  call('HINCRBY', key, 'runs', 1)
end
return call('HMGET', key, 'request', 'requestId', 'runs', 'approved')`);

export const BEGIN_WRITE = jobScript<'go' | 'stop' | 'restarted'>(`
if not isOwner(ARGV[1]) or get('cancel') then return 'stop' end
if not isCurrent() then return 'restarted' end
set('wrote', ARGV[1])
return 'go'`);

// The run that began the write knows more than any record, even if it was taken for dead.
export const FINISH = jobScript<null>(`
local ticket, token, result, again, wrote, progress = unpack(ARGV)
if get('ticket') ~= ticket or not (isOwner(token) or wrote == '1') then return end
if progress ~= '' then set('progress', progress) end
finish('result', result, again)`);

// Only for a run that changed nothing.
export const PUT_BACK = jobScript<null>(`
if not isOwner(ARGV[1]) then return end
call('HDEL', key, 'owner', 'doubtedAt', 'wrote', 'progress')
set('state', 'queued')
if ARGV[2] ~= '' then set('approved', ARGV[2]) end
endIfOver()`);

// For each key a token and a progress. It answers with the tokens of the runs that should stop.
export const HEARTBEAT = jobScript<[token: string, reason: 'cancelled' | 'replaced'][]>(`
local stop = {}
for index = 1, #KEYS do
  key = KEYS[index]
  local token, progress = ARGV[2 * index - 1], ARGV[2 * index]
  if isOwner(token) then
    call('HDEL', key, 'doubtedAt')
    if progress ~= '' then set('progress', progress) end
    if get('cancel') then stop[#stop + 1] = { token, 'cancelled' } end
  else
    stop[#stop + 1] = { token, 'replaced' }
  end
end
return stop`);
