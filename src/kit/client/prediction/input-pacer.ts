import { Bucket } from '../../api/bucket.ts';
import { type Game, tickMs } from '../../game/game.ts';
import { AXIS_MS } from '../../match/relay.ts';

/** Under the lowest limit that a room can have, and above what fingers can do. */
const MESSAGES_PER_SECOND = 40;
const MESSAGE_BURST = 8;
/** Arriving at rest or at the rim jumps the queue this often: enough for keys, too little for a shaken stick. */
const STOPS_PER_SECOND = 4;
const STOP_BURST = 4;
/** On a long tick the stick is read this long before it is too late, so that the tick plays its latest value. */
const LAST_CALL_MS = 50;

/**
 * Decides when one pilot's keys are sent. A button goes at once, and a press that has to wait is
 * still sent after its release. An axis is paced, and only its latest value matters.
 */
export class InputPacer {
  /** The keys that the room was last told. */
  sent = 0;
  private wanted = 0;
  /** Presses that no message has carried yet. */
  private owed = 0;
  private axesSentAt = Number.NEGATIVE_INFINITY;
  private axesDueAt: number | null = null;
  private readonly game: Game;
  private readonly buttons: number;
  private readonly messages = new Bucket(MESSAGES_PER_SECOND, MESSAGE_BURST);
  private readonly stops: Bucket;

  constructor(game: Game) {
    this.game = game;
    this.buttons = game.buttons ?? -1;
    this.stops = new Bucket(Math.min(STOPS_PER_SECOND, game.tickRate), STOP_BURST);
  }

  want(keys: number): void {
    this.owed |= keys & ~this.wanted & this.buttons;
    this.wanted = keys;
  }

  /** The keys to send now, if any. `position` is the tick being played, with its fraction. */
  take(now: number, position: number | null, repeat: boolean): number | null {
    // A button that the room has down must come up before it can be pressed again.
    const blocked = this.owed & this.sent;
    const keys = (this.wanted | this.owed) & ~blocked;
    const changed = keys ^ this.sent;
    const moved = (changed & ~this.buttons) !== 0;
    if (!moved) this.axesDueAt = null;
    else this.axesDueAt ??= this.nextSlot(now, position);
    const isDue =
      repeat ||
      (changed & this.buttons) !== 0 ||
      now >= (this.axesDueAt ?? Number.POSITIVE_INFINITY) ||
      (moved && this.stopsAt(keys) && this.stops.take(now));
    if (!isDue || !this.messages.take(now)) return null;
    if (moved) this.axesSentAt = now;
    this.axesDueAt = null;
    this.owed = blocked;
    this.sent = keys;
    return keys;
  }

  /** How long until `take` is worth calling again, or null if nothing is waiting. */
  wait(now: number): number | null {
    if (this.wanted === this.sent && this.owed === 0) return null;
    const isPressed = (((this.wanted ^ this.sent) & this.buttons) | this.owed) !== 0;
    const paced = (this.axesDueAt ?? now) - now;
    return isPressed || paced <= 0 ? 1000 / MESSAGES_PER_SECOND : Math.ceil(paced);
  }

  /** Whether an axis has come to rest or to the rim. */
  private stopsAt(keys: number): boolean {
    const { game, sent } = this;
    if (!game.axes) return (keys & ~this.buttons) === 0;
    const before = game.axes(sent);
    return game.axes(keys).some((value, axis) => value !== before[axis] && value % 1 === 0);
  }

  private nextSlot(now: number, position: number | null): number {
    const period = tickMs(this.game);
    const soonest = this.axesSentAt + AXIS_MS;
    if (period <= AXIS_MS || position === null) return soonest;
    if (now - this.axesSentAt >= 2 * period) return now;
    const lastCall = now + (1 - (position % 1)) * period - LAST_CALL_MS;
    return lastCall >= this.axesSentAt + period / 2 ? lastCall : lastCall + period;
  }
}
