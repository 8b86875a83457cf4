import { invitePath } from '../../api/text/codes.ts';
import { cleanName, newGuestName } from '../../api/text/names.ts';
import { navigate } from '../browser/router.tsx';
import { isRefusal } from '../state/http.ts';
import { checkedName, ensurePilot, replacementFor } from '../state/pilot.ts';

export const SUGGESTED_NAME = newGuestName(() => Math.floor(Math.random() * 2 ** 32));

/** Goes to the room that `find` names. A newcomer becomes a pilot first, under the typed name. */
export async function enter(typedName: string, find: (token: string) => Promise<{ code: string }>) {
  const pilot = await ensurePilot(checkedName(cleanName(typedName) || SUGGESTED_NAME));
  const { code } = await find(pilot.token).catch(async (error) => {
    if (!isRefusal(error, 'unauthorized')) throw error;
    return find((await replacementFor(pilot)).token);
  });
  navigate(invitePath(code));
}
