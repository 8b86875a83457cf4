// Chat lines and one-tap calls.

import * as z from 'zod';
import { CONTEXT_LINES, type SaidLine } from '../../api/reports.ts';
import {
  CHAT_HISTORY_LINES,
  cleanLine,
  lineProblem,
  MAX_CHAT_BYTES,
  PINGS,
} from '../../api/text/chat.ts';
import type { Payload } from '../../protocol/index.ts';
import { MAX_REMOVED_LINES } from '../../protocol/messages.ts';
import { broadcast, type RoomContext, send, spectators } from '../context.ts';
import { decline, type Request } from '../request.ts';
import type { Connection } from '../sockets/connection.ts';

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
  /** The ids of lines that were removed, in order. No later line takes one of them. */
  removed: z.array(z.int()).default([]),
});
type Chat = z.infer<typeof stored>;

const readChat = ({ ports }: RoomContext): Chat =>
  stored.safeParse(ports.storage.get(CHAT_KEY)).data ?? { version: 1, lines: [], removed: [] };

const shownTo = ({ lines }: Chat, pilotId: string) =>
  lines.filter(({ audience }) => audience?.includes(pilotId) ?? true);

function sendRemoved(room: RoomContext, listeners: readonly Connection[], ids: number[]): void {
  const detailed = listeners.filter(({ wantsDetails }) => wantsDetails);
  if (ids.length > 0) send(room, detailed, { type: 'ChatRemoved', payload: { ids } });
}

export function sendChatHistory(room: RoomContext, connection: Connection, pilotId: string): void {
  const chat = readChat(room);
  // A client whose link was down at the time still shows them.
  sendRemoved(room, [connection], chat.removed);
  const lines = shownTo(chat, pilotId);
  send(room, [connection], ...lines.map((payload) => ({ type: 'ChatLine' as const, payload })));
}

/** A line and its neighbours, as that pilot is shown them. Empty if they are not shown it. */
export function chatAround(room: RoomContext, lineId: number, readerId: string): SaidLine[] {
  const lines = shownTo(readChat(room), readerId);
  const at = lines.findIndex(({ id }) => id === lineId);
  if (at < 0) return [];
  return lines
    .slice(Math.max(0, at - CONTEXT_LINES), at + CONTEXT_LINES + 1)
    .map(({ id, pilotId, name, sentAt, text }) => ({ id, pilotId, name, sentAt, text }));
}

/** Takes all that a pilot has said out of storage, and off the screens of those who are here. */
export function removeLines(room: RoomContext, pilotId: string): void {
  const chat = readChat(room);
  const ids = chat.lines.filter((line) => line.pilotId === pilotId).map(({ id }) => id);
  if (ids.length === 0) return;
  const lines = chat.lines.filter((line) => line.pilotId !== pilotId);
  const removed = [...chat.removed, ...ids].sort((a, b) => a - b).slice(-MAX_REMOVED_LINES);
  room.ports.storage.put(CHAT_KEY, { ...chat, lines, removed });
  sendRemoved(room, room.connections.joined(), ids);
}

/** For those who join later. A client keeps the lines that it already has. */
export function renameLines(room: RoomContext, pilotId: string, name: string): void {
  const chat = readChat(room);
  if (!chat.lines.some((line) => line.pilotId === pilotId)) return;
  const lines = chat.lines.map((line) => (line.pilotId === pilotId ? { ...line, name } : line));
  room.ports.storage.put(CHAT_KEY, { ...chat, lines });
}

/** Keeps what has been said so far among those who are here now. */
export function sealChat(room: RoomContext): void {
  const here = [...room.record.seats, ...spectators(room)];
  const audience = here.flatMap(({ pilot }) => pilot?.id ?? []);
  const chat = readChat(room);
  const lines = chat.lines.map((line) => ({ ...line, audience: line.audience ?? audience }));
  if (lines.length > 0) room.ports.storage.put(CHAT_KEY, { ...chat, lines });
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
  const chat = readChat(room);
  const earlier = chat.lines.slice(1 - CHAT_HISTORY_LINES);
  const line = {
    id: Math.max(earlier.at(-1)?.id ?? 0, chat.removed.at(-1) ?? 0) + 1,
    pilotId: member.pilot.id,
    name: member.pilot.name,
    playerId: seat?.playerId ?? 0,
    sentAt: now,
    text,
  };
  room.ports.storage.put(CHAT_KEY, { ...chat, lines: [...earlier, line] });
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
