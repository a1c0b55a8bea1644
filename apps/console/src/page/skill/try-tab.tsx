import type { SkillDetails } from '@agent-skills/gateway';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Field } from '../form/field.js';
import { useConnection } from '../gateway/connection.js';
import { Section } from '../parts/section.js';
import { Switch } from '../parts/switch.js';
import { CallPanel } from '../result/call-panel.js';
import { useStore } from '../store.js';
import { workbenchOf, type Workbench } from './workbench.js';

export function TryTab({ skill }: { skill: SkillDetails }) {
  const workbench = useMemo(() => workbenchOf(skill), [skill]);
  const call = useStore(workbench.call);
  return (
    <div class="try">
      <InputForm workbench={workbench} running={call?.cancel !== undefined} />
      <CallPanel skill={skill} call={call} />
    </div>
  );
}

function InputForm({ workbench, running }: { workbench: Workbench; running: boolean }) {
  const { skill, shape } = workbench;
  const { draft, asJson, problems } = useStore(workbench.form);
  const { maxUploadBytes } = useConnection().session;
  const run = (dryRun: boolean) => void workbench.run(dryRun, maxUploadBytes);

  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const faulty = form.current?.querySelector('.field-problem')?.closest('.field');
    const control = faulty?.querySelector<HTMLElement>('input, textarea, select');
    (control ?? faulty?.querySelector('button'))?.focus();
  }, [problems]);

  return (
    <Section
      card
      title="Input"
      aside={
        <Switch
          label="Edit as"
          options={['Form', 'JSON']}
          chosen={Number(asJson)}
          onChoose={(index) => workbench.showAsJson(index === 1)}
        />
      }
    >
      {skill.examples.length > 0 && (
        <div class="row">
          <span class="hint">Fill with</span>
          {skill.examples.map(({ description, input }, index) => (
            <button class="chip small" onClick={() => workbench.fill(input)}>
              {description?.replace(/\.$/, '') ??
                (skill.examples.length > 1 ? `Example ${index + 1}` : 'Example')}
            </button>
          ))}
          <button class="quiet small" onClick={() => workbench.fill(undefined)}>
            Clear
          </button>
        </div>
      )}
      <form
        ref={form}
        class="stack"
        // With no submit button, Enter in a field cannot send a half-written mail.
        onSubmit={(event) => event.preventDefault()}
        onKeyDown={({ key, ctrlKey, metaKey }) => {
          if (key === 'Enter' && (ctrlKey || metaKey)) run(false);
        }}
      >
        <Field
          shape={shape}
          draft={draft}
          path={[]}
          required
          problems={problems}
          onChange={(next) => workbench.edit(next)}
        />
        <div class="row actions">
          <button type="button" class="primary" aria-disabled={running} onClick={() => run(false)}>
            Run
          </button>
          {skill.previewSchema && (
            <button type="button" aria-disabled={running} onClick={() => run(true)}>
              Dry run
            </button>
          )}
          <span class="hint shortcut">Ctrl + Enter runs it</span>
        </div>
      </form>
    </Section>
  );
}
