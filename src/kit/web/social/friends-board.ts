import {
  isEntryOf,
  type Leaderboard,
  leaderboard,
  PERIODS,
  type Period,
  pilotsIn,
} from '../../api/leaderboard.ts';
import type { OptionValues } from '../../game/game.ts';
import { knownPilot } from '../state/pilot.ts';
import { connected, social } from './connection.ts';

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

/** Nothing else waits on the socket's first answer, so this says when it is not coming. */
const friendIds = () =>
  new Promise<string[]>((resolve, reject) => {
    function look() {
      const { lists, status } = social.get();
      if (!lists && ['connecting', 'online'].includes(status.state)) return;
      stop();
      if (lists) resolve(lists.friends.map(({ pilotId }) => pilotId));
      else reject(new Error('Your friends cannot be reached. Check your connection.'));
    }
    const stop = social.subscribe(look);
    look();
  });

/** Your entries on a board and your friends', each in its place among everyone. */
export async function onlyFriends({ entries }: Leaderboard): Promise<Leaderboard> {
  const pilot = knownPilot();
  if (!pilot) return { entries: [], more: false };
  await connected();
  const ids = [pilot.id, ...(await friendIds())];
  return {
    entries: entries.filter((entry) =>
      pilotsIn(entry).some(({ pilotId }) => ids.includes(pilotId)),
    ),
    more: false,
    you: entries.find((entry) => isEntryOf(entry, pilot.id)),
  };
}
