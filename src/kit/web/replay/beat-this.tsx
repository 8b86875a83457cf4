import { useState } from 'preact/hooks';
import type { ChallengeInfo } from '../../api/challenges.ts';
import { keepsRules } from '../../game/game.ts';
import { beatPath, Link } from '../browser/router.tsx';
import { useFigures } from '../game/feed.ts';
import { page } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { nameInSentence } from '../members/room-props.ts';
import { bestRun, type Recording } from '../recording/recording.ts';
import { fetchChallenge } from '../state/challenges.ts';
import { knownPilot } from '../state/pilot.ts';
import { useAnswer } from '../ui/use-answer.ts';
import type { PlaybackProps } from './use-playback.ts';

function describeRanking({ state, you, ...challenge }: ChallengeInfo): string {
  const name = nameInSentence(challenge);
  if (state !== 'open') return `Unranked, since ${name} has closed.`;
  if (you?.attemptsLeft === 0) return `Unranked, since you have no attempts left in ${name}.`;
  return `Ranked in ${name}${challenge.attempts === null ? '' : ', and it uses an attempt'}.`;
}

/** The link to a room with this match's seed, and the followed run as its ghost. */
export function BeatThis({
  playback,
  feed,
  crew,
  match,
}: PlaybackProps & Omit<Recording, 'replay'>) {
  const { replay } = playback;
  const following = useFigures(feed, () => playback.following) ?? playback.following;
  const [copied, setCopied] = useState({ link: '', worked: false });
  const id = match?.challenge?.id;
  const { answer } = useAnswer(id ?? '', async () =>
    id ? fetchChallenge(id, knownPilot()?.token) : null,
  );
  if (!keepsRules(page.game, { ...replay.setup, mode: replay.mode })) {
    return <p>{t('This match has rules that are no longer played, so it cannot be beaten.')}</p>;
  }

  // A link can name only a pilot, and a wingman is none.
  const run = crew[following]?.wingman ? bestRun(playback.game, replay) : following;
  const pilot = new URLSearchParams({ pilot: replay.crew[run]?.pilotId ?? '' });
  const path = `${beatPath(replay.matchId)}?${pilot}`;
  const link = location.origin + path;
  const known = match && !id ? 'Unranked, since the seed is known.' : undefined;
  const ranking = answer ? describeRanking(answer) : (known ?? 'Ranked only in an open challenge.');

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setCopied({ link, worked: true });
    } catch {
      // Plain HTTP, as on a home network, has no clipboard.
      setCopied({ link, worked: false });
    }
  }

  return (
    <div class="replay-beat">
      <div class="actions">
        <Link href={path} class="button">
          Beat this
        </Link>
        <button type="button" class="button small" onClick={copy}>
          Copy the link to beat it
        </button>
      </div>
      {copied.link === link && (
        <input
          class="field"
          aria-label="Link to beat this"
          readOnly
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
      <p role="status">
        {copied.link === link && (copied.worked ? 'Copied. ' : 'Copy the link from the box. ')}
        The same seed, against the ghost of <bdi>{crew[run]?.name}</bdi>. {ranking}
      </p>
    </div>
  );
}
