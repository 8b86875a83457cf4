import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { projectFiles } from '../src/kit/cli/project/files.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const exists = (path: string) => existsSync(join(ROOT, path));
const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([all]) => all);

const PAGES = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name));

/** Files that a worked example has its reader create, and paths with a placeholder in capitals. */
const NOT_IN_THE_TREE = /\/(classic-2\.ts|diver\.test\.ts|salute\.test\.ts)$|\/VERSION\b/;

/** The fragments that GitHub gives a page's headings. */
const anchorsOf = (page: string) =>
  found(read(page), /(?<=^#+ ).+/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

describe.each(['README.md', ...PAGES])('%s', (page) => {
  const text = read(page);

  test('links only to files and headings that exist', () => {
    const broken = found(text, /(?<=\]\()(?!https?:)[^)]+/g).filter((link) => {
      const [path, anchor] = link.split('#');
      const target = path ? join(dirname(page), path) : page;
      return !exists(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken).toEqual([]);
  });

  test('names only paths that exist', () => {
    const paths = found(text, /(?<!\w\/|\w)(src|test|scripts|bench|docs)\/[\w./-]*\w/g);
    expect(paths.filter((path) => !exists(path) && !NOT_IN_THE_TREE.test(path))).toEqual([]);
  });

  test('names only npm scripts that exist', () => {
    // These two also run commands in a project that `edgewing create` has made.
    const made = /^README|tutorial/.test(page) && projectFiles('game')['package.json'];
    const scripts = {
      ...JSON.parse(read('package.json')).scripts,
      ...JSON.parse(made || '{}').scripts,
    };
    expect(found(text, /(?<=npm run )[\w:]+/g).filter((name) => !(name in scripts))).toEqual([]);
  });
});

test('the README leads to every page', () => {
  const readme = read('README.md');
  expect(PAGES.length).toBeGreaterThan(0);
  expect(PAGES.filter((page) => !readme.includes(`](${page})`))).toEqual([]);
});
