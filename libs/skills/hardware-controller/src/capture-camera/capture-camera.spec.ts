import { captureCameraSkill } from './index.js';

describe('hardware.captureCamera', () => {
  it('counts words', async () => {
    const result = await captureCameraSkill().execute({ text: ' one  two ' });
    expect(result).toMatchObject({ success: true, data: { words: 2 } });
  });

  it('refuses an empty text', async () => {
    const result = await captureCameraSkill().execute({ text: '' });
    expect(result).toMatchObject({ success: false, error: { code: 'INPUT_VALIDATION_FAILED' } });
  });
});
