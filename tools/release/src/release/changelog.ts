import semver from 'semver';

const TITLE = '# Changelog';

/** The changelog with these notes on top. Entries that a dead run wrote but never tagged go. */
export function addToChangelog(
  changelog: string,
  notes: string,
  lastVersion: string | undefined,
): string {
  const entries = changelog.split(/^(?=## \d)/m).slice(1);
  const released = entries.filter((entry) => {
    const version = semver.coerce(entry);
    return version && lastVersion !== undefined && semver.lte(version, lastVersion);
  });
  return `${[TITLE, notes, ...released].map((part) => part.trim()).join('\n\n')}\n`;
}
