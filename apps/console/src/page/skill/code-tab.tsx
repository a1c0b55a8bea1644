import type { SkillDetails } from '@agent-skills/gateway';
import { toInput } from '../form/to-input.js';
import { useConnection } from '../gateway/connection.js';
import { Code } from '../parts/code.js';
import { Notice } from '../parts/notice.js';
import { Section } from '../parts/section.js';
import { commandSnippet, curlSnippet, typescriptSnippet } from './snippets.js';
import { workbenchOf } from './workbench.js';

export function CodeTab({ skill }: { skill: SkillDetails }) {
  const { keyRequired } = useConnection().session;
  const { input, problems } = toInput(workbenchOf(skill).form.value.draft);
  const call = { skill, input, keyRequired, url: new URL('.', location.href).href };
  return (
    <>
      <p class="hint">
        These make the call that is in the form under Try it.
        {keyRequired && ' The first two read your key from AGENT_SKILLS_KEY.'}
      </p>
      {problems.size > 0 && (
        <Notice tone="warn">The form has mistakes, so these calls are incomplete.</Notice>
      )}
      <Section title="TypeScript">
        <Code text={typescriptSnippet(call)} />
      </Section>
      <Section title="curl">
        <Code text={curlSnippet(call)} />
      </Section>
      <Section title="Command">
        <Code text={commandSnippet(call)} />
        <p class="hint">
          The command needs no gateway. It runs the newest version that the configuration in its
          working folder offers.
        </p>
      </Section>
    </>
  );
}
