// Whose run on a fixed seed is ranked, and if not why.
import { keepsRules } from '../../game/game.ts';
import { isCooperative } from '../../game/options.ts';
import type { Ranking } from '../../protocol/messages.ts';
import type { Seat } from '../state/record.ts';
import { isPresent, type Seating } from '../state/seats.ts';
import { wingmenOf } from './wingmen.ts';

/** Null if there is no limit, or the room has yet to find out. */
export function attemptsLeft({ record }: Seating, pilotId: string): number | null {
  const limit = record.options.pinned?.challenge?.attempts ?? null;
  const used = record.challenge?.attemptsUsed[pilotId];
  return limit === null || used === undefined ? null : Math.max(0, limit - used);
}

/** False once a deploy has dropped the rules that the room is pinned to. */
export function canPlayPinned({ game, record }: Seating): boolean {
  const { pinned } = record.options;
  return !pinned || keepsRules(game, pinned);
}

/** Those who would be in a match that started now. */
export const starters = ({ record }: Seating): Seat[] =>
  record.seats.filter((seat) => isPresent(seat) && !seat.idle && !seat.waitsForNext);

export function nextRanking(room: Seating, pilotId: string): Ranking {
  const { game, record } = room;
  if (!canPlayPinned(room)) return 'oldRules';
  if (!record.challenge) return 'noChallenge';
  if (record.challenge.state !== 'open') return record.challenge.state;
  const crew = [...starters(room), ...wingmenOf(room)];
  if (crew.some(({ pilot }) => pilot.bot)) return 'bots';
  if (attemptsLeft(room, pilotId) === 0) return 'noAttempts';
  const someoneHasNone = crew.some(({ pilot }) => attemptsLeft(room, pilot.id) === 0);
  return someoneHasNone && isCooperative(game, record.options.mode) ? 'crewmate' : 'ranked';
}

/** By pilot, for a match that started now. */
export const nextRankings = (room: Seating): Record<string, Ranking> =>
  Object.fromEntries(starters(room).map(({ pilot }) => [pilot.id, nextRanking(room, pilot.id)]));

export const entrantsIn = (rankings: Record<string, Ranking> = {}): string[] =>
  Object.keys(rankings).filter((pilotId) => rankings[pilotId] === 'ranked');

/** In the running match, or else in the next. */
export function rankingOf(room: Seating, pilotId: string): Ranking {
  const rankings = room.record.match?.rankings;
  if (!rankings) return nextRanking(room, pilotId);
  const next = nextRanking(room, pilotId);
  return rankings[pilotId] ?? (next === 'ranked' ? 'late' : next);
}
