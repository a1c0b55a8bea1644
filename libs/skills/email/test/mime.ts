/** Builds test messages as text in which each character is one byte. */
export function part(type, body, ...headers) {
  return [`Content-Type: ${type}`, ...headers, '', body].join('\r\n');
}

export function encoded(type, bytes, ...headers) {
  const base64 = Buffer.from(bytes).toString('base64').replace(/.{76}/g, '$&\r\n');
  return part(type, base64, 'Content-Transfer-Encoding: base64', ...headers);
}

let boundaries = 0;
export function multipart(kind, ...parts) {
  const boundary = `b${boundaries++}x`;
  const body = `${parts.map((one) => `--${boundary}\r\n${one}\r\n`).join('')}--${boundary}--\r\n`;
  return part(`multipart/${kind}; boundary=${boundary}`, body);
}

export function message(content, headers = {}) {
  const all = {
    From: 'Ada <ada@example.com>',
    To: 'agent@example.com',
    Subject: 'Hello',
    Date: 'Mon, 2 Mar 2026 10:00:00 +0100',
    'MIME-Version': '1.0',
    ...headers,
  };
  const head = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
  return Buffer.from(head.join('') + content, 'latin1');
}

export const plain = (text, headers) => message(part('text/plain', text), headers);
