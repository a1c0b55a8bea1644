// An API that knows no idempotency key. It answers some time after it has noted an order.
import { appendFileSync } from 'node:fs';
import { createServer } from 'node:http';

const ANSWER_AFTER_MS = 40;
const [port, journal = ''] = process.argv.slice(2);

createServer((request, response) => {
  let body = '';
  request.on('data', (chunk: Buffer) => (body += chunk.toString()));
  request.on('end', () => {
    appendFileSync(journal, `${(JSON.parse(body) as { number: number }).number}\n`);
    response.setHeader('content-type', 'application/json');
    setTimeout(() => response.end(body), ANSWER_AFTER_MS);
  });
}).listen(Number(port), '127.0.0.1');
