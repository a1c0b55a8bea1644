import type { Progress } from '@agent-skills/contracts';
import type { ServerContext } from '@modelcontextprotocol/server';

/** What a call needs of its request. */
export type ToolRequest = Pick<ServerContext['mcpReq'], '_meta' | 'signal' | 'notify'>;

const LEAST_GAP_MS = 50;

/** Undefined unless the client asked for progress. */
export function forwardProgress(request: ToolRequest): ((progress: Progress) => void) | undefined {
  const progressToken = request._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  let highest = -Infinity;
  let sentAt = -Infinity;
  return ({ completed, total, message }) => {
    const now = performance.now();
    // The specification wants it to rise, which a second attempt's does not.
    if (!(completed > highest) || (now - sentAt < LEAST_GAP_MS && completed !== total)) return;
    [highest, sentAt] = [completed, now];
    const params = { progressToken, progress: completed, total, message };
    request.notify({ method: 'notifications/progress', params }).catch(() => undefined);
  };
}
