// Chat lines and one-tap calls.
import * as z from 'zod';
import {
  CHAT_HISTORY_LINES,
  cleanLine,
  lineProblem,
  MAX_CHAT_BYTES,
  PINGS,
} from '../../api/text/chat.ts';
import type { Payload, ServerMessageBody } from '../../protocol/index.ts';
import { broadcast, type RoomContext, spectators } from '../context.ts';
import { decline, type Request } from '../request.ts';

const CHAT_KEY = 'chat';

const stored = z.object({
  version: z.literal(1),
  lines: z.array(
    z.object({
      id: z.int(),
      pilotId: z.string(),
      name: z.string(),
      playerId: z.int(),
      sentAt: z.int(),
      text: z.string(),
      /** The only pilots who are shown the line, if it is from before the room went public. */
      audience: z.array(z.string()).optional(),
    }),
  ),
});

const readLines = ({ ports }: RoomContext) =>
  stored.safeParse(ports.storage.get(CHAT_KEY)).data?.lines ?? [];

export const chatHistory = (room: RoomContext, pilotId: string): ServerMessageBody[] =>
  readLines(room)
    .filter(({ audience }) => audience?.includes(pilotId) ?? true)
    .map((payload) => ({ type: 'ChatLine', payload }));

/** Keeps what has been said so far among those who are here now. */
export function sealChat(room: RoomContext): void {
  const here = [...room.record.seats, ...spectators(room)];
  const audience = here.flatMap(({ pilot }) => pilot?.id ?? []);
  const lines = readLines(room).map((line) => ({ ...line, audience: line.audience ?? audience }));
  if (lines.length > 0) room.ports.storage.put(CHAT_KEY, { version: 1, lines });
}

function mayTalk(request: Request): boolean {
  if (request.connection.allowance.talk.take(request.now)) return true;
  const seconds = request.room.settings.CHAT_INTERVAL_SECONDS;
  decline(request, `You are talking too fast: the limit is one message every ${seconds} s`);
  return false;
}

export function sendChat(request: Request, said: Payload<'SendChat'>): void {
  const { room, member, seat, now } = request;
  const text = cleanLine(said.text);
  const problem = lineProblem(text, MAX_CHAT_BYTES);
  if (problem) decline(request, problem);
  if (problem || !mayTalk(request)) return;
  const earlier = readLines(room).slice(1 - CHAT_HISTORY_LINES);
  const line = {
    id: (earlier.at(-1)?.id ?? 0) + 1,
    pilotId: member.pilot.id,
    name: member.pilot.name,
    playerId: seat?.playerId ?? 0,
    sentAt: now,
    text,
  };
  room.ports.storage.put(CHAT_KEY, { version: 1, lines: [...earlier, line] });
  broadcast(room, { type: 'ChatLine', payload: line });
}

export function sendPing(request: Request, { kind }: Payload<'SendPing'>): void {
  const { room, seat } = request;
  if (!seat) decline(request, 'Only a seated pilot can ping');
  else if (kind >= PINGS.length)
    decline(request, `The kind of ping must be 0 to ${PINGS.length - 1}`);
  else if (mayTalk(request)) {
    broadcast(room, { type: 'Ping', payload: { playerId: seat.playerId, kind } });
  }
}
