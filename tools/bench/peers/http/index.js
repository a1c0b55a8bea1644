import axios from 'axios';
import got from 'got';
import ky from 'ky';

// undici puts its agent under fetch unless Node's own is there first.
await fetch('data:,');
const { Agent, request } = await import('undici');
const dispatcher = new Agent();

const asText = (headers, json) =>
  json
    ? {
        method: 'POST',
        headers: { ...headers, 'content-type': 'application/json' },
        body: JSON.stringify(json),
      }
    : { headers };
const methodFor = (json) => (json ? 'POST' : 'GET');

/** Each sends `json` if there is any, and gives the parsed reply. */
export const clients = {
  'undici.request': async (url, headers, json) =>
    (await request(url, { dispatcher, ...asText(headers, json) })).body.json(),
  fetch: async (url, headers, json) => (await fetch(url, asText(headers, json))).json(),
  ky: (url, headers, json) => ky(url, { method: methodFor(json), headers, json }).json(),
  got: (url, headers, json) => got(url, { method: methodFor(json), headers, json }).json(),
  axios: async (url, headers, data) =>
    (await axios({ url, method: methodFor(data), headers, data, proxy: false })).data,
};
