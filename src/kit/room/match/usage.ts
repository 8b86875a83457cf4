// What a match takes of the platform, for the operator's estimate of the bill.
import { isWingmanId } from '../../api/wingmen.ts';
import { checksum } from '../../match/checksum.ts';
import type { MatchRecord, Seat, Tally } from '../state/record.ts';
import type { MatchUsage } from '../state/results.ts';

export const NO_TALLY: Tally = { ticks: 0, awakeTicks: 0, messages: 0 };

/** Enough to tell a day's players apart, so that no id outlives its pilot in the counts. */
const fingerprint = (pilotId: string): number => checksum(new TextEncoder().encode(pilotId));

/** A restart loses the tally since the last pause, so what is left of it stands for all `ticks`. */
export function usageOf(
  match: MatchRecord,
  seats: readonly Seat[],
  tally: Tally,
  ticks: number,
  tickRate: number,
): MatchUsage {
  const pilots = [...match.crew, ...seats].map(({ pilot }) => pilot);
  const ids = (some: typeof pilots) => [
    ...new Set(some.map(({ id }) => id).filter((id) => !isWingmanId(id))),
  ];
  const scale = tally.ticks > 0 ? ticks / tally.ticks : 0;
  return {
    players: ids(pilots.filter(({ bot }) => !bot)).map(fingerprint),
    runs: ids(pilots).length,
    seconds: Math.round(ticks / tickRate),
    awakeSeconds: Math.round((tally.awakeTicks * scale) / tickRate),
    messages: Math.round(tally.messages * Math.max(1, scale)),
  };
}
