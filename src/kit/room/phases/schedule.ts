// Which ticks are due. Tick n is due n periods after play began, unless a stall has put it off.
import { tickMs } from '../../game/game.ts';
import { HEARTBEAT_MS } from '../../match/relay.ts';
import type { LiveMatch, RoomContext } from '../context.ts';

/** After a stall, a room that is awake plays this many ticks at once and lets the rest of the time go. */
const MAX_CATCH_UP_TICKS = 5;
/** A fast game catches up on this much at least, or every hiccup of the platform would slow it. */
const MIN_CATCH_UP_MS = 200;
/** A message or an alarm that comes this much later than it should have was held up. */
const LATE_MS = 250;
/** With nothing heard for longer than this, every pilot has missed a heartbeat. */
const QUIET_MS = 1.5 * HEARTBEAT_MS;

/** What an alarm or a message shows about the time before it. Other events show nothing. */
export type Witness =
  | { readonly is: 'alarm'; readonly dueAt: number }
  /** A seated pilot's message. `dueAt` is when they expected it to arrive, if they said. */
  | { readonly is: 'pilot'; readonly dueAt: number | null }
  /** A message that needs no tick played first, such as a chat line. */
  | { readonly is: 'aside' };

/** Only the relay stream's listeners can do without a frame on every tick. */
export const staysAwake = ({ settings, connections }: RoomContext): boolean =>
  settings.ALWAYS_AWAKE === 1 || connections.joined().length > connections.joined('relay').length;

/** The ticks due by `until` are played. With `resumeAt`, those after them are put off until then. */
export interface DueTicks {
  readonly until: number;
  readonly resumeAt?: number;
}

function whileAwake(room: RoomContext, match: LiveMatch, now: number): DueTicks {
  const earliest = now - Math.max(MIN_CATCH_UP_MS, (MAX_CATCH_UP_TICKS - 1) * tickMs(room.game));
  if (match.nextTickAt < earliest) {
    match.nextTickAt = earliest;
    match.listeningSince = now;
    match.streams.relay.urgent = true;
  }
  match.heardAt = now;
  match.behindAt = null;
  return { until: now };
}

/**
 * A room that sleeps sees a gap both when its pilots are quiet and when it has stalled. An event
 * that comes on time shows that it could have heard them. A late one shows that maybe it could not.
 */
function whileAsleep(match: LiveMatch, now: number, witness?: Witness): DueTicks {
  const { heardAt } = match;
  const silent = now - heardAt > QUIET_MS;
  // After a short stall, inputs may be queued behind this event.
  if (witness?.is === 'aside') match.behindAt ??= heardAt;
  if (!witness || witness.is === 'aside') return { until: silent ? 0 : (match.behindAt ?? now) };
  const dueAt = witness.dueAt ?? (silent ? heardAt : now);
  const late = now - dueAt > LATE_MS;
  if (late && witness.is === 'alarm') return whileAsleep(match, now, { is: 'aside' });
  match.heardAt = now;
  match.behindAt = null;
  if (!late) return { until: now };
  if (silent) return { until: dueAt, resumeAt: now };
  // More may be queued behind this message, and each can still land on the tick that it names.
  match.behindAt = Math.max(dueAt, now - QUIET_MS);
  return { until: match.behindAt };
}

export const dueTicks = (
  room: RoomContext,
  match: LiveMatch,
  now: number,
  witness?: Witness,
): DueTicks => (staysAwake(room) ? whileAwake(room, match, now) : whileAsleep(match, now, witness));

/** An object with no event for 10 s hibernates, so the alarm comes before that. */
export const MAX_SLEEP_MS = 9500;

/** When the room must next run. Messages play most of a sleeping room's ticks, and the alarm the rest. */
export function tickDeadline(room: RoomContext, match: LiveMatch): number {
  const window = staysAwake(room) ? 0 : (room.settings.TICKS_PER_ALARM - 1) * tickMs(room.game);
  return Math.ceil(match.nextTickAt + Math.min(window, MAX_SLEEP_MS));
}
