import { invitePath } from '../../api/codes.ts';
import { cleanName, newGuestName } from '../../api/names.ts';
import { isRefusal } from '../http.ts';
import { ensurePilot, successorOf } from '../pilot.ts';
import { checkedName } from '../profile/name.ts';
import { navigate } from '../router.tsx';

export const SUGGESTED_NAME = newGuestName(() => Math.floor(Math.random() * 2 ** 32));

/** Goes to the room that `find` names. A newcomer becomes a pilot first, under the typed name. */
export async function enter(typedName: string, find: (token: string) => Promise<{ code: string }>) {
  const pilot = await ensurePilot(checkedName(cleanName(typedName) || SUGGESTED_NAME));
  const { code } = await find(pilot.token).catch(async (error) => {
    if (!isRefusal(error, 'unauthorized')) throw error;
    return find((await successorOf(pilot)).token);
  });
  navigate(invitePath(code));
}
