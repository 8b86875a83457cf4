import { EXACT_RANKS, type Leaderboard, type LeaderboardEntry } from '../../api/leaderboard.ts';
import { Link, pilotPath } from '../browser/router.tsx';
import { t } from '../game/wording.ts';
import { Lettering } from '../ui/lettering.tsx';
import { RunCells, RunHeadings } from './run-table.tsx';

export function Ranks({ entries, you, newTab }: Leaderboard & { newTab?: boolean }) {
  const yours = ({ pilotId }: LeaderboardEntry) => pilotId === you?.pilotId;
  const row = (entry: LeaderboardEntry) => (
    <tr key={entry.pilotId} data-rank={entry.rank} aria-current={yours(entry)}>
      <td>
        <Lettering text={entry.rank > EXACT_RANKS ? `${EXACT_RANKS}+` : String(entry.rank)} />
      </td>
      <th scope="row" class="subject">
        <Link href={pilotPath(entry.pilotId)} newTab={newTab}>
          <bdi>{entry.name}</bdi>
        </Link>{' '}
        {yours(entry) && <span class="tag">You</span>}
      </th>
      <RunCells run={entry} pilotId={entry.pilotId} newTab={newTab} />
    </tr>
  );
  return (
    <table class="run-table">
      <RunHeadings>
        <th>Rank</th>
        <th class="subject">{t('Player')}</th>
      </RunHeadings>
      <tbody>{entries.map(row)}</tbody>
      {you && !entries.some(yours) && <tfoot>{row(you)}</tfoot>}
    </table>
  );
}
