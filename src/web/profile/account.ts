// What a pilot can ask of the server about themselves, and what this browser then keeps.
import * as z from 'zod';
import {
  type NewPilot,
  newRecoveryCode,
  type PilotChanges,
  pilotProfile,
  recoveredPilot,
  replacedToken,
} from '../../api/pilots.ts';
import { patchPilot, request, sending } from '../http.ts';
import { keepCard, keepPilot, knownPilot } from '../pilot.ts';

export const fetchProfile = (id: string) => request(pilotProfile, `/api/pilots/${id}`);

/** Another tab may have changed the token or the pilot since this page was drawn. */
function credentials(id: string): NewPilot {
  const pilot = knownPilot();
  if (pilot?.id !== id) throw new Error('This browser no longer flies as this pilot.');
  return pilot;
}

const asPilot = <T>(id: string, schema: z.ZodType<T>, method: string, path = '') =>
  request(schema, `/api/pilots/${id}${path}`, sending(method, {}, credentials(id).token));

export async function changePilot(id: string, changes: PilotChanges): Promise<void> {
  keepCard(await patchPilot(credentials(id), changes));
}

export const makeRecoveryCode = (id: string) =>
  asPilot(id, newRecoveryCode, 'POST', '/recovery-code');

export async function replaceToken(id: string): Promise<void> {
  const pilot = credentials(id);
  keepPilot({ ...pilot, ...(await asPilot(id, replacedToken, 'POST', '/token')) });
}

export async function deletePilot(id: string): Promise<void> {
  await asPilot(id, z.null(), 'DELETE');
  keepPilot(null);
}

/** Makes this browser fly as the code's pilot, and gives their id. */
export async function recoverPilot(recoveryCode: string): Promise<string> {
  const pilot = await request(
    recoveredPilot,
    '/api/pilots/recover',
    sending('POST', { recoveryCode }),
  );
  keepPilot(pilot);
  keepCard(pilot);
  return pilot.id;
}
