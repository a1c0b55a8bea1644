import { SkillError } from '@agent-skills/contracts';
import type { ImapFlow, SearchObject } from 'imapflow';

export type UidRange = readonly [first: number, last: number];

/** The matches in the open folder, as ascending ranges: a whole folder is often just one. */
export async function findUids(client: ImapFlow, query: SearchObject): Promise<UidRange[]> {
  const found = await client.search(query, { uid: true, returnOptions: ['ALL'] });
  if (!found) {
    // imapflow answers a refusal with false, which must not pass for "no matches".
    if (!client.usable) throw new Error('The connection was closed');
    throw new SkillError('IMAP_COMMAND_FAILED', 'The server refused the search.');
  }
  const pieces = Array.isArray(found) ? found.map(String) : (found.all?.split(',') ?? []);
  return pieces
    .map((piece): UidRange => {
      const ends = piece.split(':').map(Number);
      return [Math.min(...ends), Math.max(...ends)];
    })
    .sort(([a], [b]) => a - b);
}

/** Up to `count` of the UIDs under `below`, highest first. */
export function newestUids(ranges: readonly UidRange[], count: number, below = Infinity): number[] {
  const uids: number[] = [];
  for (const [first, last] of ranges.toReversed())
    for (let uid = Math.min(last, below - 1); uid >= first && uids.length < count; uid--)
      uids.push(uid);
  return uids;
}
