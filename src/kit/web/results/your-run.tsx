import '../ui/gold.css';
import type { Payload } from '../../protocol/index.ts';
import { beatPath, challengePath, Link, playPath } from '../browser/router.tsx';
import { describeAttempts, formatRank } from '../challenges/wording.ts';
import { modeName, page } from '../game/page.ts';
import type { RoomAndView } from '../members/room-props.ts';
import { ShareResult } from './share-result.tsx';
import { shareText } from './share-text.ts';

/** The pilot's place in the room's challenge, and the attempts that are left. */
export function ChallengeStanding({ view: { challenge, challengeRank } }: RoomAndView) {
  if (!challenge?.id) return null;
  const { name, attempts, attemptsLeft, ranking } = challenge;
  return (
    <>
      {challengeRank > 0 && (
        <span>
          {formatRank(challengeRank)} in <bdi>{name}</bdi>
        </span>
      )}
      {attempts !== null && attemptsLeft !== null && ranking !== 'closed' && (
        <span>{describeAttempts(attempts, attemptsLeft)}</span>
      )}
    </>
  );
}

type Run = Payload<'MatchResults'>['runs'][number];

interface Props extends RoomAndView {
  results: Payload<'MatchResults'>;
  /** This browser's pilot's, if they played. */
  run?: Run;
  mode: string;
  /** The score is the crew's. */
  shared: boolean;
}

/** The ways to pass a run on: its result for whoever played, and the board of its challenge. */
export function ResultLinks({ view, results, run, mode, shared }: Props) {
  const { challenge, challengeRank, resultDetails } = view;
  const { unfinished = [], guests = [], hasReplay = true } = resultDetails ?? {};

  function message({ pilotId, score }: Run) {
    const text = shareText({
      site: page.name,
      title: challenge?.name || (Object.keys(page.game.modes).length > 1 ? modeName(mode) : ''),
      score: [...unfinished, ...guests].includes(pilotId) ? undefined : score,
      together: shared && results.runs.length - guests.length > 1,
      rank: challengeRank > 0 ? formatRank(challengeRank) : undefined,
    });
    const withoutReplay = challenge?.id ? playPath(challenge.id) : '/';
    const path = hasReplay ? `${beatPath(results.matchId)}?pilot=${pilotId}` : withoutReplay;
    return `${text} ${location.origin}${path}`;
  }

  return (
    <>
      {run && <ShareResult text={message(run)} />}
      {challenge?.id && (
        <Link href={challengePath(challenge.id)} class="button small" newTab>
          Challenge board
        </Link>
      )}
    </>
  );
}
