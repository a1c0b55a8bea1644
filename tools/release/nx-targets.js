// An Nx plugin that gives targets to packages by their manifests, so that there is no list to keep.
// It is plain JavaScript because Nx loads it before anything is built.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const afterBuild = ['build', { projects: ['release'], target: 'build' }];

function targetsOf(root, manifest) {
  if (manifest.private) return {};
  const release = {
    command: 'node tools/release/dist/release.js {projectName}',
    dependsOn: afterBuild,
    parallelism: false,
  };
  const contract = {
    command: `node tools/release/dist/contracts.js ${root}`,
    dependsOn: afterBuild,
  };
  return manifest.agentSkills ? { release, contract } : { release };
}

export const createNodesV2 = [
  '{apps,libs}/**/package.json',
  (files, _options, { workspaceRoot }) =>
    files.map((file) => {
      const manifest = JSON.parse(readFileSync(join(workspaceRoot, file), 'utf8'));
      return [
        file,
        { projects: { [dirname(file)]: { targets: targetsOf(dirname(file), manifest) } } },
      ];
    }),
];
