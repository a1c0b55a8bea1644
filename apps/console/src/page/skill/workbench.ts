import type { SkillResult } from '@agent-skills/contracts';
import type { ExecuteRequest, SkillDetails } from '@agent-skills/gateway';
import { jsonDraft, toDraft, type Draft } from '../form/draft.js';
import { shapeOf, type Shape } from '../form/shape.js';
import { toInput, type FieldProblems } from '../form/to-input.js';
import { splitUploads } from '../form/upload.js';
import { size, sum } from '../format.js';
import { apiKey } from '../gateway/key.js';
import { problemOf, send, type Problem } from '../gateway/request.js';
import { Store } from '../store.js';
import { fieldProblems } from './field-problems.js';

export interface Call {
  readonly requestId: string;
  readonly input: unknown;
  readonly dryRun: boolean;
  /** Only while it runs. */
  readonly cancel?: () => void;
  readonly result?: SkillResult;
  /** Why there is no result. */
  readonly problem?: Problem;
}

const NONE: FieldProblems = new Map();

/** A skill's form and last call. It outlives its page, so a call can wait while one looks around. */
export class Workbench {
  readonly shape: Shape;
  readonly form: Store<{ draft: Draft; asJson: boolean; problems: FieldProblems }>;
  readonly call = new Store<Call | undefined>(undefined);

  constructor(readonly skill: SkillDetails) {
    this.shape = shapeOf(skill.inputSchema, skill.inputSchema);
    const draft = toDraft(this.shape, skill.examples[0]?.input, true);
    this.form = new Store({ draft, asJson: false, problems: NONE });
  }

  edit(draft: Draft): void {
    this.form.set({ ...this.form.value, draft });
  }

  fill(input: unknown, asJson = this.form.value.asJson): void {
    const draft = asJson ? jsonDraft(input) : toDraft(this.shape, input, true);
    this.form.set({ draft, asJson, problems: NONE });
  }

  showAsJson(asJson: boolean): void {
    const { input, problems } = this.read();
    if (problems.size === 0) this.fill(input, asJson);
  }

  async run(dryRun: boolean, maxUploadBytes: number): Promise<void> {
    if (this.call.value?.cancel) return;
    const { input, problems } = this.read();
    if (problems.size > 0) return;
    const call = { requestId: newRequestId(), input, dryRun };
    const { json, files } = splitUploads(input);
    if (sum([...files.values()].map((file) => file.size)) > maxUploadBytes) {
      const message = `This gateway takes uploads of up to ${size(maxUploadBytes)}. Nothing was sent.`;
      this.call.set({ ...call, problem: { message } });
      return;
    }
    const { id: skillId, version, effect } = this.skill;
    const context = { requestId: call.requestId, dryRun };
    const body = bodyOf({ skillId, version, input: json, context }, files);
    const stop = new AbortController();
    this.call.set({ ...call, cancel: () => stop.abort() });
    try {
      const result = (await send('skills/execute', { body, signal: stop.signal }))
        .json as SkillResult;
      this.form.set({ ...this.form.value, problems: fieldProblems(result) });
      this.call.set({ ...call, result });
    } catch (thrown) {
      const problem = stop.signal.aborted
        ? { message: 'You cancelled the call.' }
        : problemOf(thrown);
      const hint =
        effect === 'read' || dryRun
          ? problem.hint
          : 'It may have taken effect even so. Check before you run it again.';
      this.call.set({ ...call, problem: { ...problem, hint } });
    }
  }

  private read() {
    const read = toInput(this.form.value.draft);
    this.form.set({ ...this.form.value, problems: read.problems });
    return read;
  }
}

function bodyOf(request: ExecuteRequest, files: ReadonlyMap<string, File>): object {
  if (files.size === 0) return request;
  const form = new FormData();
  form.set('request', JSON.stringify(request));
  for (const [place, file] of files) form.set(place, file);
  return form;
}

// Not randomUUID, which plain HTTP on another host lacks.
function newRequestId(): string {
  const [random = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return `console-${random.toString(36)}`;
}

const workbenches = new Map<string, Workbench>();
apiKey.subscribe(() => workbenches.clear());

export function workbenchOf(skill: SkillDetails): Workbench {
  // By all of it, since a restarted gateway can offer other choices under the same version.
  const key = JSON.stringify(skill);
  const workbench = workbenches.get(key) ?? new Workbench(skill);
  workbenches.set(key, workbench);
  return workbench;
}
