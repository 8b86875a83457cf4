// Whose a token is, with or without the database.
import { explainBan } from '../../api/bans.ts';
import { DISOWNED } from '../../api/errors.ts';
import { CloseCode } from '../../protocol/index.ts';
import type { RoomContext } from '../context.ts';
import type { Connection } from '../sockets/connection.ts';
import type { Banned, Pilot } from '../state/ports.ts';
import type { Participant } from '../state/record.ts';

/** How long a returning pilot waits for the database. */
const LOOKUP_PATIENCE_MS = 1000;

export const logLookupFailure = (room: RoomContext) => (error: unknown) =>
  room.ports.log('pilot_lookup_failed', { room: room.record.code, error: String(error) });

export const participantsOf = ({ record }: RoomContext) => [
  ...record.seats,
  ...(record.match?.crew ?? []),
];

/**
 * The database knows of new names, replaced tokens and deletions, so it has the say. While it does
 * not answer, those who have sat or flown here are known by the token that they last joined with.
 */
function lookUp(room: RoomContext, tokenHash: string) {
  const { ports } = room;
  const known = () =>
    participantsOf(room).find((participant) => participant.tokenHash === tokenHash)?.pilot;
  return new Promise<Pilot | Banned | null>((resolve, reject) => {
    const fallBack = () => {
      const remembered = known();
      if (remembered) resolve(remembered);
    };
    const cancel = known() && ports.later(LOOKUP_PATIENCE_MS, fallBack);
    ports.records
      .findPilot(tokenHash, room.record.code)
      .then(resolve, (error) => {
        fallBack();
        reject(error);
      })
      .finally(cancel);
  });
}

export async function identify(room: RoomContext, token: string) {
  const tokenHash = await room.ports.hashToken(token);
  for (;;) {
    const { pilotChanges } = room;
    const pilot = await lookUp(room, tokenHash);
    if (pilotChanges === room.pilotChanges) return { tokenHash, pilot };
  }
}

/** A token that the database has disowned must not work again in a later outage. */
export function forgetTokens(
  room: RoomContext,
  whose: (participant: Participant) => boolean,
): void {
  for (const participant of participantsOf(room).filter(whose)) {
    participant.tokenHash = '';
  }
}

async function recheck(room: RoomContext, connection: Connection, tokenHash: string) {
  const pilot = await room.ports.records.findPilot(tokenHash, room.record.code);
  if (pilot && !('ban' in pilot)) return;
  forgetTokens(room, (participant) => participant.tokenHash === tokenHash);
  if (pilot) connection.close(CloseCode.refused, explainBan(pilot.ban));
  else connection.close(CloseCode.unknownToken, DISOWNED);
  room.advance();
}

/**
 * Closes each socket, seated or watching, whose token has stopped working since it joined. Nobody
 * waits for the answers, and a seat is kept, so that its owner can return with the new token.
 */
export function recheckTokens(room: RoomContext): void {
  for (const connection of room.connections.joined()) {
    const { member } = connection;
    if (member) recheck(room, connection, member.tokenHash).catch(logLookupFailure(room));
  }
}
