import { SkillError } from '@agent-skills/contracts';
import type { SMTPError } from 'nodemailer/lib/smtp-connection';
import { isTlsRefusal, TLS_HINT } from '../connections/endpoint.js';
import { TurnedAway } from '../connections/pool.js';
import type { Delivery } from './transport.js';

export type SmtpError = SMTPError;

const CLOSING = 421;
const AUTH_REQUIRED = 530;
const LONGEST_REASON = 500;

const isTemporary = ({ responseCode = 0 }: SmtpError) => responseCode >= 400 && responseCode < 500;
const isPermanent = ({ responseCode = 0 }: SmtpError) => responseCode >= 500 && responseCode < 600;

function reasonOf({ response, message }: SmtpError): string {
  return (response ?? message).slice(0, LONGEST_REASON).replace(/\s+/g, ' ').trim();
}

export function refusals(errors: readonly SmtpError[] = []): Delivery['rejected'] {
  return errors.map((error) => ({ address: error.recipient ?? '', reason: reasonOf(error) }));
}

/** The server hung up or said it would, as it does after some time or number of messages. */
export function isDropped({ code, responseCode }: SmtpError): boolean {
  return responseCode === undefined
    ? code === 'ECONNECTION' || code === 'ESOCKET'
    : responseCode === CLOSING;
}

/** A failure to connect, agree on TLS or log in. */
export function openFailure(error: SmtpError, server: string): SkillError {
  const message = `The connection to ${server} failed, and nothing was sent: ${reasonOf(error)}`;
  if (isTemporary(error))
    return new TurnedAway('SMTP_CONNECTION_FAILED', message, { cause: error });
  if (error.code === 'EAUTH' || error.code === 'EOAUTH2') return authFailure(error, server);
  if (error.command === 'STARTTLS' || isTlsRefusal(error.message)) {
    return new SkillError(
      'SMTP_CONNECTION_FAILED',
      `No trusted TLS connection to ${server} could be made, and nothing was sent: ${reasonOf(error)}`,
      { hint: TLS_HINT, retryable: false, cause: error },
    );
  }
  return new SkillError('SMTP_CONNECTION_FAILED', message, {
    retryable: !isPermanent(error),
    cause: error,
  });
}

export function sendFailure(error: SmtpError, server: string, dotSent: boolean): SkillError {
  const refused = error.code === 'EMESSAGE' && (isTemporary(error) || isPermanent(error));
  // After the dot, only the server's own refusal shows that it did not take the message.
  if (dotSent && !refused) {
    return new SkillError(
      'OUTCOME_UNKNOWN',
      `The whole message went to ${server}, but no answer came, so it may have been delivered.`,
      { cause: error },
    );
  }
  if (error.responseCode === AUTH_REQUIRED) return authFailure(error, server);
  if (error.rejectedErrors) {
    const rejected = refusals(error.rejectedErrors);
    const listed = rejected.slice(0, 5).map(({ address, reason }) => `${address} (${reason})`);
    return new SkillError(
      isTemporary(error) ? 'MESSAGE_REJECTED' : 'INVALID_RECIPIENT',
      `${server} refused every recipient, so nothing was sent: ${listed.join(', ')}${rejected.length > 5 ? ', …' : ''}`,
      { details: { rejected }, retryable: isTemporary(error), cause: error },
    );
  }
  if (error.code !== 'EMESSAGE' && error.code !== 'EENVELOPE') return openFailure(error, server);
  return new SkillError('MESSAGE_REJECTED', `${server} refused the message: ${reasonOf(error)}`, {
    retryable: isTemporary(error),
    cause: error,
  });
}

function authFailure(error: SmtpError, server: string): SkillError {
  return new SkillError('SMTP_AUTH_FAILED', `The login at ${server} failed: ${reasonOf(error)}`, {
    hint: 'The operator must check the user and the password or oauth2 under "smtp".',
    cause: error,
  });
}
