import {
  CODE_ALPHABET,
  normaliseMatchId,
  normalisePilotId,
  normaliseRoomCode,
  ROOM_CODE_LENGTH,
} from '../../api/text/codes.ts';
import { t } from '../game/wording.ts';

function codeProblem(typed: string): string {
  const characters: string[] =
    typed
      .normalize('NFKC')
      .toUpperCase()
      .match(/[\p{L}\p{N}]/gu) ?? [];
  if (characters.length === 0) return 'Type a room code, or paste an invite link.';
  if (typed.includes('/')) {
    if (normaliseMatchId(typed)) return 'That is a link to a replay. Open it in the address bar.';
    if (normalisePilotId(typed))
      return t('That is a link to a player. Open it in the address bar.');
    return 'That is not a whole invite link. One ends like /r/ABC234.';
  }
  if (normalisePilotId(typed)) {
    return t(`That looks like a player id. A room code has ${ROOM_CODE_LENGTH} characters.`);
  }
  if (characters.length !== ROOM_CODE_LENGTH) {
    return `A room code has ${ROOM_CODE_LENGTH} characters, and this has ${characters.length}.`;
  }
  const strays = new Set(characters.filter((character) => !CODE_ALPHABET.includes(character)));
  const listed = new Intl.ListFormat('en', { type: 'disjunction' }).format(strays);
  return `A room code never has ${listed} in it. Check for a look-alike.`;
}

/** The room code in what was typed or pasted. Throws the reason that there is none. */
export function checkedCode(typed: string): string {
  const code = normaliseRoomCode(typed);
  if (!code) throw new Error(codeProblem(typed));
  return code;
}
