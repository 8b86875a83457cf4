import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// A browser places a part in an area that does not exist without a word, in a row of its own.
test('every grid area that a style sheet names is in a template', () => {
  const css = readdirSync('src', { recursive: true })
    .filter((file) => file.endsWith('.css'))
    .map((file) => readFileSync(`src/${file}`, 'utf8'))
    .join('');
  const wordsIn = (pattern) =>
    [...css.matchAll(pattern)].flatMap(([, value]) => value.match(/(?<![\w-])[a-z]+/g) ?? []);
  const known = [
    'auto',
    'span',
    'var',
    ...wordsIn(/(?:--grid|grid-template(?:-areas)?):([^;]*);/g),
  ];
  const used = wordsIn(/grid-area:([^;]*);/g);
  expect(used).toContain('field');
  expect(used.filter((area) => !known.includes(area))).toEqual([]);
});
