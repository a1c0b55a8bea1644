import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/** A model API on loopback that gives these replies in turn, and keeps each request's body. */
export async function withModelApi(replies, use) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push(await json(request));
    response
      .setHeader('content-type', 'application/json')
      .end(JSON.stringify(replies[requests.length - 1]));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    await use(`http://127.0.0.1:${server.address().port}`);
    return requests;
  } finally {
    server.close().closeAllConnections();
  }
}
