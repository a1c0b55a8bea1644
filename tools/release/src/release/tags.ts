import semver from 'semver';
import { git, lines } from '../run.js';

export interface Release {
  readonly tag: string;
  readonly version: string;
}

export function tagOf(packageName: string, version: string): string {
  return `${packageName}@${version}`;
}

/** The highest version that is tagged in this branch's history. */
export function lastRelease(packageName: string): Release | undefined {
  const prefix = tagOf(packageName, '');
  const versions = lines(git('tag', '--merged', 'HEAD', '--list', `${prefix}*`))
    .map((tag) => tag.slice(prefix.length))
    .filter((version) => semver.valid(version) && !semver.prerelease(version));
  const [version] = semver.rsort(versions);
  return version === undefined ? undefined : { tag: tagOf(packageName, version), version };
}
