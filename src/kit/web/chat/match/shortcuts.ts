import { PINGS } from '../../../api/text/chat.ts';
import { actionOf, type Bindings } from '../../state/bindings.ts';

const CHAT_KEYS = ['Enter', 'NumpadEnter', 'KeyT'];

/** What a key does in a match: opens the chat, sends that kind of ping, or nothing. Flying comes first. */
export function shortcutOf(bindings: Bindings, code: string): 'chat' | number | null {
  if (actionOf(bindings, code)) return null;
  if (CHAT_KEYS.includes(code)) return 'chat';
  const digit = Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]);
  return digit >= 1 && digit <= PINGS.length ? digit - 1 : null;
}
