import { requestSkill } from './index.js';

describe('http.request', () => {
  it('counts words', async () => {
    const result = await requestSkill().execute({ text: ' one  two ' });
    expect(result).toMatchObject({ success: true, data: { words: 2 } });
  });

  it('refuses an empty text', async () => {
    const result = await requestSkill().execute({ text: '' });
    expect(result).toMatchObject({ success: false, error: { code: 'INPUT_VALIDATION_FAILED' } });
  });
});
