import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { email } from '@agent-skills/skill-email';
import { startMailServer } from '../samples/mail-server.js';

export async function emailStep(folder: string): Promise<void> {
  const path = join(folder, 'orders.csv');
  await writeFile(path, 'month,orders\nMarch,42\n');
  const server = await startMailServer();
  const mail = email({
    from: 'Agent <agent@example.com>',
    smtp: { url: server.url },
    allowedRecipients: ['*@example.com'],
    roots: [folder],
  });
  try {
    const report = { subject: 'Orders in March', content: 'We had **42** orders.' };
    const sent = await mail.send.execute({
      ...report,
      to: ['Ada Lovelace <ada@example.com>', 'nobody@example.com'],
      contentType: 'text/markdown',
      attachments: [{ file: { path } }],
    });
    if (!sent.success) throw new Error(sent.error.message);
    console.log(`Accepted: ${sent.data.accepted.join(', ')}`);
    for (const { address, reason } of sent.data.rejected)
      console.log(`Refused: ${address} (${reason})`);

    const stranger = await mail.send.execute({ ...report, to: ['eve@example.org'] });
    if (stranger.success) throw new Error('Mail went to a stranger.');
    console.log(`${stranger.error.code}: ${stranger.error.message}`);
    console.log(`Messages on the server: ${server.received.length}`);
  } finally {
    await mail.close();
    await server.close();
  }
}
