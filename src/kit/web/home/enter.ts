import { invitePath } from '../../api/text/codes.ts';
import { cleanName, newGuestName } from '../../api/text/names.ts';
import { navigate } from '../browser/router.tsx';
import { isRefusal } from '../state/http.ts';
import { checkedName, ensurePilot, replacementFor } from '../state/pilot.ts';

export const SUGGESTED_NAME = newGuestName(() => Math.floor(Math.random() * 2 ** 32));

type FindRoom = (token: string) => Promise<{ code: string }>;

/** Calls `find` as this browser's pilot. A newcomer becomes one first, with that name or a guest's. */
export async function asPilot(name: string | undefined, find: FindRoom) {
  const pilot = await ensurePilot(name);
  return find(pilot.token).catch(async (error) => {
    if (!isRefusal(error, 'unauthorized')) throw error;
    return find((await replacementFor(pilot)).token);
  });
}

/** Goes to the room that `find` names, under the typed name if the pilot is new. */
export async function enter(typedName: string, find: FindRoom) {
  const { code } = await asPilot(checkedName(cleanName(typedName) || SUGGESTED_NAME), find);
  navigate(invitePath(code));
}
