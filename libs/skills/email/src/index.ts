import { resolve } from 'node:path';
import { defineSkillSet, SkillError } from '@agent-skills/contracts';
import { FileAccess } from '@agent-skills/kit/files';
import { RateLimiter } from '@agent-skills/kit/rate-limit';
import manifest from '../package.json' with { type: 'json' };
import { Config } from './config.js';
import { Endpoint } from './connections/endpoint.js';
import { Converter } from './content/converter.js';
import { outboxTransport } from './delivery/outbox-transport.js';
import { smtpTransport } from './delivery/smtp-transport.js';
import type { MailTransport } from './delivery/transport.js';
import { checkHealth, verify, type Dependency } from './health.js';
import { Mailbox } from './mailbox/mailbox.js';
import { readSkill } from './read/index.js';
import { searchSkill } from './search/index.js';
import { drafter } from './send/draft.js';
import { sendSkill } from './send/index.js';
import { TemplateFolder } from './templates/template-folder.js';

export type {
  Delivery,
  DeliveryCall,
  MailTransport,
  OutgoingMessage,
} from './delivery/transport.js';
export type { ReadOutput } from './read/output.js';
export type { SearchOutput } from './search/output.js';
export type { SendOutput, SendPreview } from './send/output.js';

const NEEDS_IMAP = 'Add "imap": { "url": "imaps://user:password@host" } to the configuration.';

export const email = defineSkillSet({
  name: 'email',
  version: manifest.version,
  config: Config,
  create(config, environment) {
    const { baseDir, workingDir } = environment;
    const { imap, rateLimit } = config;
    const files = new FileAccess(config, environment);
    const templates = new TemplateFolder(config.templates && resolve(baseDir, config.templates));
    const converter = new Converter();
    const transport = transportFor(config, baseDir);
    const mailbox = imap && new Mailbox(new Endpoint(imap, baseDir), imap.sentFolder);
    const requireMailbox = () => {
      if (mailbox) return mailbox;
      throw new SkillError('CONFIG_INVALID', 'No mailbox is configured.', { hint: NEEDS_IMAP });
    };
    const sender = {
      draft: drafter(config, templates, files, converter),
      limiter: rateLimit && new RateLimiter(rateLimit),
      transport,
      mailbox,
    };
    const reaches = (roots: readonly string[]) => roots.length > 0 || workingDir !== undefined;
    const requires = reaches(config.roots) ? ['network', 'fs:read'] : ['network'];
    const dependencies: Dependency[] = [
      transport,
      ...(mailbox ? [mailbox] : []),
      ...templates.ids.map((id) => ({ name: `template ${id}`, verify: () => templates.get(id) })),
    ];
    return {
      skills: {
        send: sendSkill(sender, templates.ids, requires),
        search: searchSkill(requireMailbox),
        read: readSkill(requireMailbox, { files, converter }, reaches(config.writeRoots)),
      },
      missingConfig: mailbox ? {} : { search: NEEDS_IMAP, read: NEEDS_IMAP },
      init: () => Promise.all(dependencies.map(verify)),
      health: () => Promise.all(dependencies.map(checkHealth)),
      async close() {
        // A message still on its way will want the mailbox for its copy.
        await transport.close?.();
        await mailbox?.close();
        await converter.close();
      },
    };
  },
});

function transportFor({ smtp, outbox = '', transport }: Config, baseDir: string): MailTransport {
  if (smtp) return smtpTransport(new Endpoint(smtp, baseDir), smtp.maxConnections);
  return transport ?? outboxTransport(resolve(baseDir, outbox));
}

export default email;
