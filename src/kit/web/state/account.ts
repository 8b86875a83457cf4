// What a pilot can ask of the server about themselves, and what this browser then keeps.
import * as z from 'zod/mini';
import {
  type NewPilot,
  newRecoveryCode,
  type PilotChanges,
  pilotProfile,
  recoveredPilot,
  replacedToken,
} from '../../api/pilots.ts';
import { t } from '../game/wording.ts';
import { isRefusal, patchPilot, request, sending } from './http.ts';
import { checkInQuietly, enqueue, knownPilot, saveCard, savePilot } from './pilot.ts';

export const fetchProfile = (id: string) => request(pilotProfile, `/api/pilots/${id}`);

/** Another tab may have changed the token or the pilot since this page was drawn. */
function credentials(id: string): NewPilot {
  const pilot = knownPilot();
  if (pilot?.id !== id) throw new Error(t('This browser no longer plays as this player.'));
  return pilot;
}

/** After a refused token, the check-in tells the pilot what became of it. */
const asPilot = <T>(id: string, work: (pilot: NewPilot) => Promise<T>) =>
  enqueue(() => work(credentials(id))).catch((error) => {
    if (isRefusal(error, 'unauthorized')) checkInQuietly();
    throw error;
  });

const call = <T>({ id, token }: NewPilot, schema: z.ZodMiniType<T>, method: string, path = '') =>
  request(schema, `/api/pilots/${id}${path}`, sending(method, {}, token));

export const changePilot = (id: string, changes: PilotChanges) =>
  asPilot(id, async (pilot) => saveCard(await patchPilot(pilot, changes)));

export const makeRecoveryCode = (id: string) =>
  asPilot(id, (pilot) => call(pilot, newRecoveryCode, 'POST', '/recovery-code'));

export const replaceToken = (id: string) =>
  asPilot(id, async (pilot) => {
    savePilot({ ...pilot, ...(await call(pilot, replacedToken, 'POST', '/token')) });
  });

export const deletePilot = (id: string) =>
  asPilot(id, async (pilot) => {
    await call(pilot, z.null(), 'DELETE');
    savePilot(null);
  });

/** Makes this browser fly as the code's pilot, and gives their id. */
export const recoverPilot = (recoveryCode: string) =>
  enqueue(async () => {
    const init = sending('POST', { recoveryCode });
    const pilot = await request(recoveredPilot, '/api/pilots/recover', init);
    savePilot(pilot);
    saveCard(pilot);
    return pilot.id;
  });
