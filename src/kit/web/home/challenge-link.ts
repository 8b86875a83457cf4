// Follows a link into a challenge, or to beat a match, from the address bar or the box for codes.
import { findChallengeLink, ghostIn, type PageLink } from '../../api/text/links.ts';
import { challengePath, navigate } from '../browser/router.tsx';
import { chooseGhost } from '../ghost/choice.ts';
import { createRoom, isRefusal } from '../state/http.ts';
import { enter } from './enter.ts';

/** Makes the link's room, with the ghost that `address` names. */
export async function createLinkedRoom(token: string, link: PageLink, address: string) {
  const { challenge, beat } = link;
  const room = await createRoom(token, { challenge, beat });
  const ghost = ghostIn(address, beat);
  if (ghost) chooseGhost(room.code, ghost);
  return room;
}

/** The challenge's own page, if that is where a refusal is best explained. */
export function pageForRefusal({ challenge }: PageLink, error: unknown): string | null {
  const explained = isRefusal(error, 'challenge_not_open') || isRefusal(error, 'rules_retired');
  return challenge && explained ? challengePath(challenge) : null;
}

/** False if the text has no such link. */
export async function followPasted(typedName: string, pasted: string): Promise<boolean> {
  const link = findChallengeLink(pasted);
  if (!link) return false;
  if (link.path.startsWith('/challenges')) navigate(link.path);
  else {
    await enter(typedName, (token) => createLinkedRoom(token, link, pasted)).catch((error) => {
      const path = pageForRefusal(link, error);
      if (!path) throw error;
      navigate(path);
    });
  }
  return true;
}
