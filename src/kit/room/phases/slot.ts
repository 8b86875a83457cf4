// A room's side of the cap on matches. No match ticks without a slot from the directory.
import { MATCH_CAPS, type SlotClaim } from '../../api/limits.ts';
import { type LiveMatch, notifyEveryone, type RoomContext } from '../context.ts';

/** A match that has been paused for this long gives up its slot to one that is waiting. */
export const LONG_PAUSE_MS = 300_000;
export const RESUME_RETRY_MS = 30_000;

const REFUSALS = {
  ...MATCH_CAPS,
  no_answer: 'The server could not make room for a match just now. Try again in a moment',
};

/**
 * Asks for a slot, and calls `settle` with null for a grant or with the words of a refusal. The
 * room goes on meanwhile. No answer counts as a refusal, since the cap is what bounds the bill.
 */
export function claimSlot(
  room: RoomContext,
  claim: SlotClaim,
  settle: (refusal: string | null) => void | Promise<void>,
): void {
  const { ports, record } = room;
  const about = { room: record.code, match: claim.matchId };
  room.claiming = true;
  ports.slots
    .claim(record.code, claim)
    .catch((error) => {
      ports.log('slot_claim_failed', { ...about, error: String(error) });
      return 'no_answer' as const;
    })
    .then(async (answer) => {
      if (answer !== 'granted') ports.log('match_refused', { ...about, reason: answer });
      try {
        await settle(answer === 'granted' ? null : REFUSALS[answer]);
      } finally {
        room.claiming = false;
      }
      if (answer === 'granted' && room.match?.record.id !== claim.matchId) {
        ports.slots.release(record.code, claim.matchId);
      }
      room.advance();
    })
    .catch((error) => ports.log('start_failed', { ...about, error: String(error) }));
}

/** For a match that gave up its slot in a pause, and whose pilots now want to go on. */
export function reclaimSlot(room: RoomContext, match: LiveMatch, now: number): void {
  if (match.reclaimAt !== null && now < match.reclaimAt) return;
  match.reclaimAt = now + RESUME_RETRY_MS;
  if (room.claiming) return;
  claimSlot(room, { matchId: match.record.id, address: match.record.address }, (refusal) => {
    if (room.match !== match) return;
    if (refusal) {
      notifyEveryone(
        room,
        'The server is full, so this match stays paused. It will go on when there is room',
      );
    } else {
      match.record.hasSlot = true;
    }
  });
}

/** The answer to a directory that has run out of slots. Once it is no, the slot is gone. */
export function needsSlot(room: RoomContext, now: number): boolean {
  const { match, phase } = room.record;
  if (match?.hasSlot && phase === 'paused' && now - match.pausedAt >= LONG_PAUSE_MS) {
    match.hasSlot = false;
  }
  return room.claiming || (match?.hasSlot ?? false);
}
