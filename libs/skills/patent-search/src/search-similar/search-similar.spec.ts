import { searchSimilarSkill } from './index.js';

describe('patent.searchSimilar', () => {
  it('counts words', async () => {
    const result = await searchSimilarSkill().execute({ text: ' one  two ' });
    expect(result).toMatchObject({ success: true, data: { words: 2 } });
  });

  it('refuses an empty text', async () => {
    const result = await searchSimilarSkill().execute({ text: '' });
    expect(result).toMatchObject({ success: false, error: { code: 'INPUT_VALIDATION_FAILED' } });
  });
});
