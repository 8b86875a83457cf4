import './scoreboard.css';
import { versionFor } from '../../../game/game.ts';
import { type Feed, useFigures } from '../../game/feed.ts';
import type { HudPilot } from '../../game/game-page.ts';
import { page } from '../../game/page.ts';
import { seatAccent } from '../../ui/avatar.tsx';
import { formatDuration, formatNumber } from '../../ui/format.ts';
import type { DefinedFrame } from '../picture/view-frame.ts';

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/** A replay may be of an older version. */
const gameOf = ({ next }: DefinedFrame) => versionFor(page.game, next.setup.ruleset) ?? page.game;

/** The rules promise a score only for when a player leaves or the match ends, so asking may throw. */
function scoreAt(frame: DefinedFrame, seat: number): string {
  const game = gameOf(frame);
  const player = game.playerAt(frame.next, seat);
  try {
    const score = player && game.result(frame.next, player.run)?.score;
    if (score === undefined) return '–';
    return score < 100_000 ? formatNumber(score) : COMPACT.format(score);
  } catch {
    return '–';
  }
}

export function Scoreboard({
  feed,
  pilots,
  seat,
}: {
  feed: Feed<DefinedFrame>;
  pilots: HudPilot[];
  seat: number;
}) {
  const seated = pilots.toSorted((a, b) => a.playerId - b.playerId);
  const scores = useFigures(feed, (frame) =>
    Object.fromEntries(seated.map(({ playerId }) => [playerId, scoreAt(frame, playerId)])),
  );
  return (
    <ul class="scoreboard" aria-label="Scores" data-crowded={seated.length > 8}>
      {seated.map(({ playerId, name, absence }) => (
        <li
          key={playerId}
          style={seatAccent(playerId)}
          aria-current={playerId === seat}
          data-absent={Boolean(absence)}
        >
          <bdi>{name}</bdi>
          <b>{absence || scores?.[playerId]}</b>
        </li>
      ))}
    </ul>
  );
}

export function Clock({ feed }: { feed: Feed<DefinedFrame> }) {
  const seconds = useFigures(feed, (frame) => Math.floor(frame.next.tick / gameOf(frame).tickRate));
  return (
    <p>
      <span class="caption">Time</span>
      <small>{formatDuration(seconds ?? 0)}</small>
    </p>
  );
}
