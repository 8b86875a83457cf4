import { cleanName } from './names.ts';

export const MAX_CHAT_BYTES = 256;
export const CHAT_HISTORY_LINES = 50;

/** One-tap calls for use in flight. A call's index is its value on the wire. */
export const PINGS = ['Help!', 'Follow me', 'Take it', 'Look out!', 'Nice!', 'Sorry'] as const;

/** One line of what someone wrote, rid of the same deceits as a name. */
export const cleanLine = (text: string): string => cleanName(text);

/** Why a cleaned line is refused, as a sentence, or null if it is fine. */
export function lineProblem(line: string, maxBytes: number): string | null {
  if (line === '') return 'The message is empty';
  const bytes = new TextEncoder().encode(line).length;
  return bytes > maxBytes
    ? `The message is ${bytes} bytes long, and the limit is ${maxBytes}`
    : null;
}
