import {
  commonErrors,
  type Effect,
  type ErrorDeclarations,
  type JsonSchema,
} from '@agent-skills/contracts';
import type { SkillDetails } from '@agent-skills/gateway';
import { useState } from 'preact/hooks';
import { Badge, EffectBadge } from '../parts/badge.js';
import { Code } from '../parts/code.js';
import { Section } from '../parts/section.js';
import { Switch } from '../parts/switch.js';
import { Table } from '../parts/table.js';
import { schemaRows } from './schema-rows.js';

const effectMeanings: Record<Effect, string> = {
  read: 'It changes nothing, and is retried when that may help.',
  idempotent: 'It can change something, but twice is the same as once, so it may be retried.',
  write: 'It can change something. It is not retried once the change may have been made.',
  destructive:
    'With some input it can remove, replace or reset something. It is not retried once that may have happened.',
};

export function ReferenceTab({ skill }: { skill: SkillDetails }) {
  return (
    <>
      <Section title="Effect">
        <p>
          <EffectBadge effect={skill.effect} /> {effectMeanings[skill.effect]}
        </p>
        {skill.requires.length > 0 && (
          <p class="row">
            It requires
            {skill.requires.map((capability) => (
              <code>{capability}</code>
            ))}
          </p>
        )}
      </Section>
      <SchemaSection title="Input" schema={skill.inputSchema} />
      <SchemaSection title="Output" schema={skill.outputSchema} />
      {skill.previewSchema && (
        <SchemaSection title="Output of a dry run" schema={skill.previewSchema} />
      )}
      <Section title="Errors">
        {Object.keys(skill.errors).length > 0 && (
          <ErrorTable label="Its own errors" errors={skill.errors} />
        )}
        <details>
          <summary>Errors that any skill can give</summary>
          <ErrorTable label="Common errors" errors={commonErrors} />
        </details>
      </Section>
    </>
  );
}

function SchemaSection({ title, schema }: { title: string; schema: JsonSchema }) {
  const [view, setView] = useState(0);
  const options = ['Fields', 'JSON Schema'];
  return (
    <Section
      title={title}
      aside={
        <Switch label={`Show ${title} as`} options={options} chosen={view} onChoose={setView} />
      }
    >
      {view === 1 ? (
        <Code text={JSON.stringify(schema, null, 2)} />
      ) : (
        <ul class="card schema">
          {schemaRows(schema).map(({ name, depth, required, type, description, limits }) => (
            <li>
              <div style={{ paddingLeft: `${depth * 1.1}rem` }}>
                <span class="mono name">{name}</span>{' '}
                {required && <span class="hint">required</span>}
              </div>
              <div class="mono type">{type}</div>
              <div>
                {description}
                <p class="hint">{limits}</p>
              </div>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}

function ErrorTable({ label, errors }: { label: string; errors: ErrorDeclarations }) {
  return (
    <Table
      label={label}
      rows={Object.entries(errors)}
      columns={[
        { heading: 'Code', cell: ([code]) => <span class="mono">{code}</span> },
        {
          heading: 'Retry',
          cell: ([, { retryable }]) => (retryable ? <Badge tone="info">can help</Badge> : 'no'),
        },
        { heading: 'Meaning', cell: ([, { description }]) => <p class="prose">{description}</p> },
      ]}
    />
  );
}
