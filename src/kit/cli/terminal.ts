/** Whatever can move the cursor, break the line, reorder it or hide in it. */
const UNPRINTABLE = /[\p{C}\p{Zl}\p{Zp}]/gu;

const printable = (text: string): string =>
  text.replace(UNPRINTABLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);

/** Prints one line, which may quote a file or a server. */
export const print = (line = ''): void => console.log(printable(line));

export const printError = (line: string): void => console.error(printable(line));
