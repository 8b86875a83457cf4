// How much a ranked match of a challenge may stand still. A pause lasts from the last tick before it
// to the countdown that leads back into play, whatever caused it.
import { PAUSE_ALLOWANCE } from '../../api/pauses.ts';
import type { PausesUsed } from '../state/record.ts';

/** Loading at the start and reconnecting after a restart are nobody's choice, so this much is free. */
const GRACE_MS = 60_000;

export const newPauses = (now: number): PausesUsed => ({ count: 0, ms: 0, since: now + GRACE_MS });

export const pausesLeft = ({ count }: PausesUsed): number =>
  Math.max(0, PAUSE_ALLOWANCE.count - count);

/** Not counting a pause that is under way. */
export const pauseMsLeft = ({ ms }: PausesUsed): number =>
  Math.max(0, PAUSE_ALLOWANCE.seconds * 1000 - ms);

/** When the pause that is under way runs out. */
export const pauseEndsAt = (used: PausesUsed | undefined): number | null =>
  used && used.since !== null ? used.since + pauseMsLeft(used) : null;

/** Whether the match may stand still now, or go on doing so. With no allowance it always may. */
export function mayPause(used: PausesUsed | undefined, now: number): boolean {
  if (!used) return true;
  const endsAt = pauseEndsAt(used);
  if (endsAt === null) return pausesLeft(used) > 0 && pauseMsLeft(used) > 0;
  return used.count <= PAUSE_ALLOWANCE.count && now < endsAt;
}

/** One that breaks into the countdown after another is the same pause. */
export function beginPause(used: PausesUsed | undefined, at: number): void {
  if (!used || used.since !== null) return;
  used.count++;
  used.since = Math.round(at);
}

export function endPause(used: PausesUsed | undefined, at: number): void {
  if (!used || used.since === null) return;
  used.ms += Math.max(0, Math.round(at) - used.since);
  used.since = null;
}

/** For a pause that the server caused. */
export function excusePause(used: PausesUsed | undefined, now: number): void {
  if (used) used.since = now + GRACE_MS;
}

/**
 * A sleeping room puts its ticks off after a late message, which a pilot can bring about at will.
 * So that takes from the time. False if there is not enough.
 */
export function spendOnStall(used: PausesUsed | undefined, ms: number): boolean {
  if (!used) return true;
  if (ms > pauseMsLeft(used)) return false;
  used.ms += Math.round(ms);
  return true;
}
