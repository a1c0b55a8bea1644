import { effects, type JsonSchema } from '@agent-skills/contracts';
import { schemaGaps, type Gap } from './schema-gaps.js';
import type { SkillContract, Snapshot } from './snapshot.js';

export interface Change {
  readonly bump: 'major' | 'minor';
  readonly text: string;
}

const major = (text: string): Change => ({ bump: 'major', text });
const minor = (text: string): Change => ({ bump: 'minor', text });

/** Each difference between two contracts, and the version bump that it needs, from the caller's side. */
export function classifyChanges(before: Snapshot, after: Snapshot): Change[] {
  const changes = [
    ...acceptedChanges(before.config, after.config, 'configuration'),
    ...Object.keys(after.skills)
      .filter((id) => !(id in before.skills))
      .map((id) => minor(`${id} is new`)),
    ...Object.entries(before.skills).flatMap(([id, was]) => {
      const now = after.skills[id];
      return now ? skillChanges(id, was, now) : [major(`${id} was removed`)];
    }),
  ];
  return [...new Map(changes.map((change) => [change.text, change])).values()];
}

function skillChanges(id: string, was: SkillContract, now: SkillContract): Change[] {
  const strength = effects.indexOf(now.effect) - effects.indexOf(was.effect);
  return [
    ...(strength === 0
      ? []
      : [(strength > 0 ? major : minor)(`${id} effect went from ${was.effect} to ${now.effect}`)]),
    ...now.requires
      .filter((grant) => !was.requires.includes(grant))
      .map((grant) => major(`${id} now requires ${grant}`)),
    ...errorChanges(id, was, now),
    ...acceptedChanges(was.input, now.input, `${id} input`),
    ...returnedChanges(was.output, now.output, `${id} output`),
    ...previewChanges(was.preview, now.preview, `${id} preview`),
  ];
}

function errorChanges(
  id: string,
  { errors: was }: SkillContract,
  { errors: now }: SkillContract,
): Change[] {
  return Object.keys({ ...was, ...now }).flatMap((code) => {
    if (!now[code]) return [major(`${id} error ${code} was removed`)];
    if (!was[code]) return [minor(`${id} error ${code} is new`)];
    return was[code].retryable === now[code].retryable
      ? []
      : [minor(`${id} error ${code} changed whether it is retryable`)];
  });
}

function previewChanges(
  was: JsonSchema | undefined,
  now: JsonSchema | undefined,
  name: string,
): Change[] {
  if (was && now) return returnedChanges(was, now, name);
  if (was) return [major(`${name} was removed`)];
  return now ? [minor(`${name} is new`)] : [];
}

/** All that callers could send must still be accepted, and mean the same. */
function acceptedChanges(was: JsonSchema, now: JsonSchema, name: string): Change[] {
  const lost = ({ kind, path, what = '' }: Gap): Change =>
    ({
      'only-in-first': major(`${path} was removed`),
      'only-in-second': minor(`${path} is new`),
      'required-in-second': major(`${path} is now required`),
      values: major(`${path} no longer accepts ${what}`),
      default: major(`${path} has another default`),
    })[kind];
  const gained = ({ kind, path, what = '' }: Gap): Change[] => {
    if (kind === 'values') return [minor(`${path} now accepts ${what}`)];
    return kind === 'required-in-second' ? [minor(`${path} is no longer required`)] : [];
  };
  return [...schemaGaps(was, now, name).map(lost), ...schemaGaps(now, was, name).flatMap(gained)];
}

/** All that comes back must be something that callers were told to expect. */
function returnedChanges(was: JsonSchema, now: JsonSchema, name: string): Change[] {
  return schemaGaps(now, was, name).flatMap(
    ({ kind, path, what = '' }) =>
      ({
        'only-in-first': [minor(`${path} is new`)],
        'only-in-second': [major(`${path} was removed`)],
        'required-in-second': [major(`${path} may now be missing`)],
        values: [major(`${path} may now be ${what}`)],
        default: [],
      })[kind],
  );
}
