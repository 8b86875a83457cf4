const NAMES: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  ShiftLeft: 'Shift',
  ShiftRight: 'Right Shift',
  Backquote: '`',
  Backslash: '\\',
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Equal: '=',
  Minus: '-',
  Period: '.',
  Quote: "'",
  Semicolon: ';',
  Slash: '/',
};

/** The character that each physical key types on this keyboard, as far as it is known. */
export type Layout = ReadonlyMap<string, string>;

export function keyLabel(code: string, layout: Layout): string {
  // The number row goes by its digits, even where they need Shift.
  const typed = /^(Digit|Numpad)/.test(code) ? undefined : layout.get(code)?.trim();
  // In capitals, ß would become SS.
  if (typed) return typed.toUpperCase().length === 1 ? typed.toUpperCase() : typed;
  return NAMES[code] ?? code.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
}
