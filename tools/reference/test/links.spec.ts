import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { anchorsOf, linksOf } from '@agent-skills/doc-examples';

const root = fileURLToPath(new URL('../../..', import.meta.url));

const pagesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (/^(\.|node_modules$|dist$)/.test(entry.name)) return [];
    return entry.isDirectory() ? pagesIn(path) : path.endsWith('.md') ? [path] : [];
  });

const links = pagesIn(root).flatMap((page) =>
  linksOf(page)
    .filter((href) => !/^\w+:/.test(href))
    .map((href) => {
      const [path, anchor] = href.split('#');
      const target = path ? resolve(dirname(page), path) : page;
      return { page, target, anchor, shown: `${relative(root, page)}: ${href}` };
    }),
);

it('links only to files and headings that exist', () => {
  expect(links.length).toBeGreaterThan(50);
  const broken = links.filter(
    ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken.map(({ shown }) => shown)).toEqual([]);
});

it('keeps the links of a published README inside its package, since npm shows it alone', () => {
  const isPublished = (page) => page.endsWith('README.md') && existsSync(join(page, '../LICENSE'));
  const leaving = links.filter(
    ({ page, target }) => isPublished(page) && relative(dirname(page), target).startsWith('..'),
  );
  expect(leaving.map(({ shown }) => shown)).toEqual([]);
});

it('lists every page of the manual in the README', () => {
  const listed = linksOf(join(root, 'README.md'));
  const pages = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
  expect(pages.filter((name) => !listed.includes(`docs/${name}`))).toEqual([]);
});
