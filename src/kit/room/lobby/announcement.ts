// The operator's notice to every room.

import * as z from 'zod';
import { OPERATOR_MARK } from '../../protocol/messages.ts';
import { type RoomContext, send } from '../context.ts';
import type { Connection } from '../sockets/connection.ts';

const KEY = 'announcement';
/** For this long, whoever joins or comes back is shown it too. */
const REPEAT_MS = 10 * 60_000;

const stored = z.object({ version: z.literal(1), sentAt: z.int(), text: z.string() });

function show(
  room: RoomContext,
  listeners: readonly Connection[],
  sentAt: number,
  text: string,
): void {
  const detailed = listeners.filter(({ wantsDetails }) => wantsDetails);
  send(room, detailed, { type: 'Announcement', payload: { sentAt, text } });
  // Older clients ask for details too, and pass over a message that they do not know.
  send(room, listeners, { type: 'Notice', payload: { text: OPERATOR_MARK + text } });
}

/** False if nobody has a seat or is watching. */
export function announce(room: RoomContext, text: string, now: number): boolean {
  const listeners = room.connections.joined();
  room.ports.storage.put(KEY, { version: 1, sentAt: now, text });
  show(room, listeners, now, text);
  return listeners.length + room.record.seats.length > 0;
}

export function repeatAnnouncement(room: RoomContext, connection: Connection): void {
  const last = stored.safeParse(room.ports.storage.get(KEY)).data;
  if (last && room.ports.now() < last.sentAt + REPEAT_MS) {
    show(room, [connection], last.sentAt, last.text);
  }
}
