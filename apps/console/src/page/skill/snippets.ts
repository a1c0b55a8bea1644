import type { SkillDetails } from '@agent-skills/gateway';
import { shellLine } from '@agent-skills/kit/shell-line';
import { mapLeaves, splitUploads, Upload } from '../form/upload.js';

export interface SnippetCall {
  readonly skill: Pick<SkillDetails, 'id' | 'version' | 'versions'>;
  readonly input: unknown;
  /** The gateway's address, ending in a slash. */
  readonly url: string;
  readonly keyRequired: boolean;
}

const pinned = ({ version, versions }: SnippetCall['skill']) =>
  version === versions[0] ? undefined : version;

const SECRET = /^(?:password|authorization|cookie|x-api-key)$/i;

/** Snippets get pasted into chats and tickets. */
const withoutSecrets = (input: unknown) =>
  mapLeaves(input, (leaf, path) => (SECRET.test(String(path.at(-1))) ? '<secret>' : leaf));

function requestOf({ skill, input }: SnippetCall) {
  const { json, files } = splitUploads(withoutSecrets(input));
  return { request: { skillId: skill.id, version: pinned(skill), input: json }, files: [...files] };
}

export function typescriptSnippet(call: SnippetCall): string {
  const { request, files } = requestOf(call);
  const quote = JSON.stringify;
  const hasFiles = files.length > 0;
  const headers = [
    ...(hasFiles ? [] : ['"content-type": "application/json"']),
    ...(call.keyRequired ? ['authorization: `Bearer ${process.env.AGENT_SKILLS_KEY}`'] : []),
  ];
  const form = [
    'const body = new FormData();',
    'body.set("request", JSON.stringify(request));',
    ...files.map(
      ([place, { name }]) =>
        `body.set(${quote(place)}, await openAsBlob(${quote(name)}), ${quote(name)});`,
    ),
  ];
  return [
    ...(hasFiles ? ['import { openAsBlob } from "node:fs";'] : []),
    'import type { SkillResult } from "@agent-skills/contracts";',
    '',
    `const request = ${JSON.stringify(request, null, 2).replace(/^( +)"([a-z]\w*)":/gim, '$1$2:')};`,
    ...(hasFiles ? form : []),
    '',
    `const response = await fetch(${quote(`${call.url}skills/execute`)}, {`,
    '  method: "POST",',
    ...(headers.length > 0 ? [`  headers: { ${headers.join(', ')} },`] : []),
    hasFiles ? '  body,' : '  body: JSON.stringify(request),',
    '});',
    'const result = (await response.json()) as SkillResult;',
    'console.log(result.success ? result.data : result.error);',
  ].join('\n');
}

export function curlSnippet(call: SnippetCall): string {
  const { request, files } = requestOf(call);
  const json = JSON.stringify(request);
  const body =
    files.length === 0
      ? [
          ['-H', 'Content-Type: application/json'],
          ['-d', json],
        ]
      : [
          // Unlike -F, it gives a semicolon in the JSON no meaning.
          ['--form-string', `request=${json}`],
          ...files.map(([place, { name }]) => [
            '-F',
            `${place}=@"${name.replace(/["\\]/g, '\\$&')}"`,
          ]),
        ];
  return [
    shellLine(['curl', `${call.url}skills/execute`]),
    ...(call.keyRequired ? ['-H "Authorization: Bearer $AGENT_SKILLS_KEY"'] : []),
    ...body.map(shellLine),
  ].join(' \\\n  ');
}

export function commandSnippet({ skill, input }: SnippetCall): string {
  const json = mapLeaves(withoutSecrets(input ?? {}), (leaf) =>
    leaf instanceof Upload ? { path: leaf.file.name, encoding: leaf.encoding } : leaf,
  );
  return [
    ['npx', '@agent-skills/cli', 'run', skill.id],
    ['--input', JSON.stringify(json)],
  ]
    .map(shellLine)
    .join(' \\\n  ');
}
