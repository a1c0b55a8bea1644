import { isSkillError, SkillError } from '@agent-skills/contracts';
import type { ImapFlowError } from 'imapflow';
import { isTlsRefusal, TLS_HINT } from '../connections/endpoint.js';
import { TurnedAway } from '../connections/pool.js';

export function imapFailure(thrown: unknown, server: string, connected: boolean): unknown {
  if (isSkillError(thrown)) return thrown;
  const error = thrown as ImapFlowError;
  const reason = (error.responseText ?? error.message).slice(0, 500);
  const cause = { cause: thrown };
  const lost = `The connection to ${server} failed: ${reason}`;
  // RFC 5530: these refuse a login, but say nothing of the password.
  if (!connected && ['UNAVAILABLE', 'LIMIT'].includes(error.serverResponseCode ?? ''))
    return new TurnedAway('IMAP_CONNECTION_FAILED', lost, cause);
  if (isLoginRefusal(error))
    return new SkillError('IMAP_AUTH_FAILED', `The login at ${server} failed: ${reason}`, {
      hint: 'The operator must check the user and the password or oauth2 under "imap".',
      ...cause,
    });
  if (error.code === 'DownloadIncomplete')
    return new SkillError('MESSAGE_NOT_FOUND', 'The message went away while it was being read.', {
      hint: 'Find it again with email.search.',
      ...cause,
    });
  if (error.responseStatus)
    return new SkillError('IMAP_COMMAND_FAILED', `${server} refused the request: ${reason}`, cause);
  if (connected) return thrown;
  const tls = isTlsRefusal(error.message) && { hint: TLS_HINT, retryable: false };
  return new SkillError('IMAP_CONNECTION_FAILED', lost, { ...tls, ...cause });
}

export function isLoginRefusal({
  authenticationFailed,
  responseStatus,
  code,
}: ImapFlowError): boolean {
  // imapflow sets the flag also when the connection drops during the login.
  return code === 'EOAUTH2' || (authenticationFailed === true && (!code || !!responseStatus));
}
