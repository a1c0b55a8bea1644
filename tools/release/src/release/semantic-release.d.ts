// These two ship no types.
declare module '@semantic-release/commit-analyzer' {
  export function analyzeCommits(
    config: object,
    context: object,
  ): Promise<'major' | 'minor' | 'patch' | null>;
}

declare module '@semantic-release/release-notes-generator' {
  export function generateNotes(config: object, context: object): Promise<string>;
}
