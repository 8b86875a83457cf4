// The kit's sentences, as a game's glossary rewords them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const FOLDER = join(import.meta.dirname, '../../src/kit/web');
const COMMENT = /\/\*.*?\*\/|\/\/ [^\n]*/gs;
/** Whatever comes just before "played" in a sentence, unless it makes that a participle. */
const PAST_TENSE = /\b(?!(?:be|been|being|has|have|is|was|not|longer|time) )[a-z]+ played\b/gi;

test('"played" is only ever a participle, since the shooter turns it into "flown"', () => {
  const files = readdirSync(FOLDER, { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  const text = files.map((name) => readFileSync(join(FOLDER, name), 'utf8')).join('\n');
  const sentences = text.replace(COMMENT, '').match(/'[^'\n]*'|`[^`\n]*`/g);
  expect(sentences.flatMap((sentence) => sentence.match(PAST_TENSE) ?? [])).toEqual([]);
});
