import { writeSkill } from './index.js';

describe('hardware.write', () => {
  it('counts words', async () => {
    const result = await writeSkill().execute({ text: ' one  two ' });
    expect(result).toMatchObject({ success: true, data: { words: 2 } });
  });

  it('refuses an empty text', async () => {
    const result = await writeSkill().execute({ text: '' });
    expect(result).toMatchObject({ success: false, error: { code: 'INPUT_VALIDATION_FAILED' } });
  });
});
