import { ipcClassifier } from '../index.js';

const { parse } = ipcClassifier();

describe('ipc.parse', () => {
  it('gives the output of its example', async () => {
    const [{ input, output }] = parse.examples;
    expect((await parse.execute(input)).data).toEqual(output);
  });

  it('gives empty lists for an empty text', async () => {
    expect((await parse.execute({ text: ' ' })).data).toEqual({ symbols: [], unparsed: [] });
  });
});
