// Finds the commands that a page of the docs shows.

const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, one]) => one);

/** Each line of a shell block, without its comment. */
const inBlock = (block: string) =>
  block
    .replaceAll(/\s*\\\n\s*/g, ' ')
    .split('\n')
    .map((line) => line.replace(/(?:^|\s+)#.*/, ''))
    .filter((line) => line !== '');

/** A table headed `edgewing admin` has its subcommands in the first column. */
const inTable = (table: string) =>
  found(table, /^\|((?:\\\||[^|])*)\|/gm)
    .slice(2)
    .flatMap((cell) => found(cell, /`([^`]+)`/g))
    .map((usage) => `npx edgewing admin ${usage}`);

const PARTS =
  /^```(?<language>\w*)\n(?<block>[\s\S]*?)^```|^(?<table>\| `edgewing admin` \|.*\n(?:\|.*\n)+)|`(?<span>[^`]+)`/gm;
const PROGRAM = /^(?:npx|npm|node|curl|edgewing|wrangler) /;

/** In the page's order. One that starts with `edgewing` is only named, and is not there to be typed. */
export const shownCommands = (page: string): string[] =>
  [...page.matchAll(PARTS)].flatMap(({ groups: { language, block, table, span } = {} }) => {
    if (table) return inTable(table);
    if (span) return PROGRAM.test(span) ? [span.replace(/\s+/g, ' ')] : [];
    return ['json', 'text', 'toml'].includes(language) ? [] : inBlock(block);
  });
