// Tells those concerned of a change to a pilot. The change is already stored, so none of these fails.
import type { PilotCard } from '../../api/pilots.ts';
import type { PilotChange } from '../../room/state/ports.ts';
import type { PeerEvent } from '../../social/ports.ts';
import { onlineContacts } from '../../store/social/friends.ts';
import { visitedRooms } from '../../store/visits.ts';
import type { Env } from './env.ts';
import { log } from './log.ts';
import { pilotAt, roomAt } from './stubs.ts';
import { retried } from './timeouts.ts';

const logFailure = (error: unknown) => log('pilot_call_failed', { error: String(error) });

export const tell = (env: Env, id: string, event: PeerEvent): Promise<void> =>
  pilotAt(env, id).hear(id, event).catch(logFailure);

export const closeStaleSockets = (env: Env, id: string): Promise<void> =>
  retried(() => pilotAt(env, id).recheckTokens(id)).catch(logFailure);

const tellRooms = (env: Env, codes: string[], id: string, change: PilotChange) =>
  askRooms(codes, async (code) => roomAt(env, code).updatePilot(id, change));

async function tellVisitedRooms(env: Env, id: string, change: PilotChange): Promise<void> {
  await tellRooms(env, await retried(() => visitedRooms(env.DB, id)), id, change);
}

const tellContacts = (env: Env, id: string, contacts: string[]) =>
  Promise.all(contacts.map((contact) => tell(env, contact, { is: 'change', from: id })));

/** Closes every socket, social or in a room, whose token has just stopped working. */
export async function announceEndedTokens(env: Env, id: string, change: PilotChange) {
  await Promise.all([
    closeStaleSockets(env, id),
    tellVisitedRooms(env, id, change).catch(logFailure),
  ]);
}

/** Tells the pilot's own devices of a new name or skin. */
export const announceCard = (env: Env, id: string): Promise<void> =>
  tell(env, id, { is: 'card', from: id });

export async function announceRename(env: Env, { id, name }: PilotCard, imposed = false) {
  await Promise.all([
    announceCard(env, id),
    tellVisitedRooms(env, id, { is: 'renamed', name, imposed }).catch(logFailure),
    onlineContacts(env.DB, id).then((contacts) => tellContacts(env, id, contacts), logFailure),
  ]);
}

export async function announceDeletion(env: Env, id: string, contacts: string[], rooms: string[]) {
  await Promise.all([
    retried(() => pilotAt(env, id).forget(id)).catch(logFailure),
    tellRooms(env, rooms, id, { is: 'deleted' }),
    tellContacts(env, id, contacts),
  ]);
}

/** Asks each room at once, so that one stuck room does not hide the rest. A null is left out. */
export async function askRooms<Answer>(
  codes: string[],
  ask: (code: string) => Promise<Answer | null>,
) {
  const answers: Answer[] = [];
  const unanswered: string[] = [];
  const askOne = (room: string) =>
    retried(() => ask(room)).catch((error) => {
      log('room_check_failed', { room, error: String(error) });
      unanswered.push(room);
      return null;
    });
  for (const answer of await Promise.all([...new Set(codes)].sort().map(askOne))) {
    if (answer !== null) answers.push(answer);
  }
  return { answers, unanswered };
}
