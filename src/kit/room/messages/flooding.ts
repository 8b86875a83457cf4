// The limit on a socket's messages. A stall, of the link or of the server, ends with everything that
// was sent meanwhile arriving at once. That is no flood, so a silence in a match pays for a burst.
import { CloseCode } from '../../protocol/index.ts';
import { Violation } from '../../protocol/socket.ts';
import type { RoomContext } from '../context.ts';
import type { Connection } from '../sockets/connection.ts';
import { isRunning, seatOf } from '../state/seats.ts';

const MIN_SILENCE_MS = 2000;
const MAX_SILENCE_MS = 120_000;
/** How long the burst after a silence may take to arrive. */
const BURST_MS = 5000;
/** While ticks run, the clock can hide a stall for a few of them, so the verdict waits this long. */
const VERDICT_MS = 300;

function limitOf({ settings, record }: RoomContext, { pilot, allowance }: Connection) {
  return pilot && seatOf(record, pilot.id)
    ? { bucket: allowance.pilot, rate: settings.PILOT_MESSAGES_PER_SECOND }
    : { bucket: allowance.other, rate: settings.OTHER_MESSAGES_PER_SECOND };
}

function noteSilence(room: RoomContext, connection: Connection, now: number): void {
  const ms = now - connection.heardAt;
  if (room.match && ms >= MIN_SILENCE_MS) connection.silence = { ms, endedAt: now };
}

function judge(room: RoomContext, connection: Connection, now: number): Violation | null {
  const { excess, silence } = connection;
  if (!excess) return null;
  const { rate } = limitOf(room, connection);
  const undecided = isRunning(room.record) && now < excess.since + VERDICT_MS;
  const silentMs = excess.since - silence.endedAt < BURST_MS ? silence.ms : 0;
  const paidMs = undecided ? MAX_SILENCE_MS : Math.min(MAX_SILENCE_MS, silentMs);
  if (excess.count > (rate * paidMs) / 1000) {
    return new Violation(CloseCode.flooding, `Too many messages: the limit is ${rate} a second`);
  }
  if (now >= excess.since + BURST_MS) connection.excess = null;
  return null;
}

/** Throws a Violation for a message that is one too many. */
export function countMessage(room: RoomContext, connection: Connection, now: number): void {
  noteSilence(room, connection, now);
  if (limitOf(room, connection).bucket.take(now)) return;
  connection.excess ??= { count: 0, since: now };
  connection.excess.count++;
  const violation = judge(room, connection, now);
  if (violation) throw violation;
}

/** Gives the verdicts that had to wait. */
export function closeFlooders(room: RoomContext, now: number): void {
  for (const connection of room.connections.all) {
    if (!connection.excess) continue;
    noteSilence(room, connection, now);
    const violation = judge(room, connection, now);
    if (violation) connection.close(violation.code, violation.message);
  }
}
