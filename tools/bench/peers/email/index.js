import nodemailer from 'nodemailer';

export { default as PostalMime } from 'postal-mime';
export { default as sanitizeHtml } from 'sanitize-html';

/** Without `maxConnections`, the default transport: a connection for each message. */
export function nodemailerSender(port, maxConnections) {
  const pool = maxConnections && { pool: true, maxConnections, maxMessages: Infinity };
  const transport = nodemailer.createTransport({ host: '127.0.0.1', port, ...pool });
  return {
    send: async (message) => (await transport.sendMail(message)).accepted,
    close: () => transport.close(),
  };
}
