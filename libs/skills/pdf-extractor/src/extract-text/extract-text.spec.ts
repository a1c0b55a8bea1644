import { extractTextSkill } from './index.js';

describe('pdf.extractText', () => {
  it('counts words', async () => {
    const result = await extractTextSkill().execute({ text: ' one  two ' });
    expect(result).toMatchObject({ success: true, data: { words: 2 } });
  });

  it('refuses an empty text', async () => {
    const result = await extractTextSkill().execute({ text: '' });
    expect(result).toMatchObject({ success: false, error: { code: 'INPUT_VALIDATION_FAILED' } });
  });
});
