/** Line breaks, a spreadsheet's tabs, and the commas and semicolons of Latin, Arabic and East Asian keyboards. */
const SEPARATORS = /[\n\r\t\u2028\u2029,;\u060C\u061B\u3001\uFF0C\uFF1B]/;

/** The entries of a list that was typed or pasted. A space is no separator, since an entry may be a phrase. */
export const splitWordList = (typed: string): string[] =>
  typed.split(SEPARATORS).filter((word) => word.trim());
