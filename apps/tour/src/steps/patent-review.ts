import { join } from 'node:path';
import { openSkills, reviewPatent, summarize } from '@agent-skills/patent-review';

/** `folder` holds the sample files and their configuration. */
export async function patentReviewStep(folder: string): Promise<void> {
  const out = join(folder, 'review');
  const skills = await openSkills({ out, config: join(folder, 'agent-skills.config.json') });
  try {
    const mailTo = ['examiner@example.com'];
    const report = await reviewPatent(skills, join(folder, 'patent.pdf'), { out, mailTo });
    console.log(summarize(report).join('\n'));
    if (report.missing.length > 0) throw new Error('The review is not complete.');
  } finally {
    await skills.close();
  }
}
