import { extractTablesSkill } from './index.js';

describe('pdf.extractTables', () => {
  it('counts words', async () => {
    const result = await extractTablesSkill().execute({ text: ' one  two ' });
    expect(result).toMatchObject({ success: true, data: { words: 2 } });
  });

  it('refuses an empty text', async () => {
    const result = await extractTablesSkill().execute({ text: '' });
    expect(result).toMatchObject({ success: false, error: { code: 'INPUT_VALIDATION_FAILED' } });
  });
});
