import type { ApprovalList, Session } from '@agent-skills/gateway';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Resource } from './use-resource.js';

/** What every view may need, fetched once for all of them. */
export interface Connection {
  readonly session: Session;
  readonly approvals: Resource<ApprovalList>;
}

export const ConnectionContext = createContext<Connection | undefined>(undefined);

export function useConnection(): Connection {
  const connection = useContext(ConnectionContext);
  if (!connection) throw new Error('This view is outside the shell.');
  return connection;
}
