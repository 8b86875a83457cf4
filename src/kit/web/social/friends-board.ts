import {
  isEntryOf,
  type Leaderboard,
  leaderboard,
  PERIODS,
  type Period,
} from '../../api/leaderboard.ts';
import type { OptionValues } from '../../game/game.ts';
import { knownPilot } from '../state/pilot.ts';
import { connected } from './connection.ts';

/** Your best run and each friend's, all on one page. */
export async function fetchFriendsBoard(
  period: Period,
  players: number,
  mode: string,
  options: OptionValues,
): Promise<Leaderboard> {
  const pilot = knownPilot();
  if (!pilot) return { entries: [], more: false };
  const client = await connected();
  const sent = await client.fetchBoard({ period: PERIODS.indexOf(period), players, mode }, options);
  const entries = leaderboard.shape.entries.parse(sent);
  const you = entries.find((entry) => isEntryOf(entry, pilot.id));
  return { entries, more: false, you };
}
