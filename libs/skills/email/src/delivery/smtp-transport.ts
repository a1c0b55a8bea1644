import type { Endpoint } from '../connections/endpoint.js';
import { Pool } from '../connections/pool.js';
import type { SmtpSession } from './smtp-session.js';
import type { MailTransport } from './transport.js';

export function smtpTransport(endpoint: Endpoint, maxConnections: number): MailTransport {
  const pool = new Pool<SmtpSession>(async () => {
    const { SmtpSession } = await import('./smtp-session.js');
    return new SmtpSession(endpoint, await endpoint.tlsOptions());
  }, maxConnections);
  return {
    name: endpoint.name,
    async deliver(message, call) {
      for (;;) {
        const delivery = await pool.use(call, (session, reused) =>
          session.send(message, call.commit, reused),
        );
        // Each stale connection is destroyed, and a new one is never stale, so this ends.
        if (delivery !== 'stale') return delivery;
      }
    },
    verify: (call) => pool.use(call, (session) => session.reset()),
    close: () => pool.close(),
  };
}
