import type { ComponentChildren } from 'preact';
import {
  EXACT_RANKS,
  isEntryOf,
  type Leaderboard,
  type LeaderboardEntry,
  pilotsIn,
} from '../../api/leaderboard.ts';
import { isCooperative } from '../../game/options.ts';
import { Link, pilotPath } from '../browser/router.tsx';
import { page } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { knownPilot } from '../state/pilot.ts';
import { Lettering } from '../ui/lettering.tsx';
import { RunCells, RunHeadings } from './run-table.tsx';

interface RanksProps extends Leaderboard {
  mode: string;
  newTab?: boolean;
  action?(entry: LeaderboardEntry): ComponentChildren;
}

export function Ranks({ entries, you, mode, newTab, action }: RanksProps) {
  // A pilot has one entry of their own, but may be in several crews.
  const yours = (entry: LeaderboardEntry) =>
    isEntryOf(entry, entry.crew ? knownPilot()?.id : you?.pilotId);
  const keyOf = ({ pilotId, matchId }: LeaderboardEntry) => pilotId + matchId;
  const row = (entry: LeaderboardEntry) => (
    <tr key={keyOf(entry)} data-rank={entry.rank} aria-current={yours(entry)}>
      <td>
        <Lettering text={entry.rank > EXACT_RANKS ? `${EXACT_RANKS}+` : String(entry.rank)} />
      </td>
      <th scope="row" class={entry.crew ? 'subject crew-names' : 'subject'}>
        {pilotsIn(entry).map(({ pilotId, name }, at, all) => (
          <span key={pilotId}>
            <Link href={pilotPath(pilotId)} newTab={newTab}>
              <bdi>{name}</bdi>
            </Link>
            {at < all.length - 1 ? ', ' : ' '}
          </span>
        ))}
        {yours(entry) && <span class="tag">You</span>}
      </th>
      <RunCells run={entry} pilotId={entry.pilotId} mode={mode} newTab={newTab}>
        {action?.(entry)}
      </RunCells>
    </tr>
  );
  return (
    <table class="run-table">
      <RunHeadings mode={mode}>
        <th>Rank</th>
        <th class="subject">{isCooperative(page.game, mode) ? 'Crew' : t('Player')}</th>
      </RunHeadings>
      <tbody>{entries.map(row)}</tbody>
      {you && !entries.map(keyOf).includes(keyOf(you)) && <tfoot>{row(you)}</tfoot>}
    </table>
  );
}
