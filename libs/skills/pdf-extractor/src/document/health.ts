import { isSkillError, type HealthCheck } from '@agent-skills/contracts';
import type { OcrService } from '../scan/ocr-service.js';

/** OCR is the one part that depends on what else is installed. */
export async function checkOcr(ocr: OcrService): Promise<HealthCheck> {
  try {
    const engine = await ocr.engine();
    const installed = await engine.installed(['eng', 'chi_sim']);
    return installed.includes('eng')
      ? { name: 'ocr', healthy: true, message: `Reads ${installed.join(' and ')}.` }
      : {
          name: 'ocr',
          healthy: false,
          message: 'English is not installed.',
          hint: engine.installCommand('eng'),
        };
  } catch (thrown) {
    if (!isSkillError(thrown)) throw thrown;
    return { name: 'ocr', healthy: false, message: thrown.message, hint: thrown.hint };
  }
}
