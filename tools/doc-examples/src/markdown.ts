import { readFileSync } from 'node:fs';
import { marked, type MarkedToken } from 'marked';

export interface CodeBlock {
  readonly language: string;
  readonly code: string;
  /** Where it is to be saved, when the paragraph before it ends in "`path`:". */
  readonly path?: string;
}

function tokensOf(file: string | URL): MarkedToken[] {
  const tokens: MarkedToken[] = [];
  void marked.walkTokens(marked.lexer(readFileSync(file, 'utf8')), (token) => {
    tokens.push(token as MarkedToken);
  });
  return tokens;
}

/** The fenced blocks of a Markdown file, in order. */
export function allCodeBlocks(file: string | URL): CodeBlock[] {
  let path: string | undefined;
  return tokensOf(file).flatMap((token) => {
    if (token.type === 'paragraph') path = /`([\w/.-]+\.\w+)`:$/.exec(token.text)?.[1];
    if (token.type !== 'code') return [];
    const block = { language: token.lang?.split(' ')[0] ?? '', code: `${token.text}\n`, path };
    path = undefined;
    return [block];
  });
}

/** The code of the blocks in one language. */
export function codeBlocks(file: string | URL, language = 'ts'): string[] {
  return allCodeBlocks(file).flatMap((block) => (block.language === language ? block.code : []));
}

/** Where its links and pictures point. */
export function linksOf(file: string | URL): string[] {
  return tokensOf(file).flatMap((token) =>
    token.type === 'link' || token.type === 'image' ? token.href : [],
  );
}

/** Its headings, as GitHub names them in a link. */
export function anchorsOf(file: string | URL): string[] {
  return tokensOf(file).flatMap((token) =>
    token.type === 'heading'
      ? token.text
          .toLowerCase()
          .replace(/[^\p{L}\p{N} _-]/gu, '')
          .replaceAll(' ', '-')
      : [],
  );
}
