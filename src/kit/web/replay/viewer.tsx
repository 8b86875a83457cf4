import './replay.css';
import { useEffect, useState } from 'preact/hooks';
import { challengePath, Link } from '../browser/router.tsx';
import { modeName, page, RANKED_PERCENT } from '../game/page.ts';
import { boardPath, readChoice } from '../leaderboard/board-choice.ts';
import type { Recording } from '../recording/recording.ts';
import { Screen } from '../screen/screen.tsx';
import { PlayfieldFailure } from '../stage/playfield-failure.tsx';
import { TakeoverScreen } from '../takeover/takeover.tsx';
import { loadBot, type TakeoverWish } from '../takeover/use-takeover.ts';
import { formatMoment } from '../ui/format.ts';
import { Lettering } from '../ui/lettering.tsx';
import { BeatThis } from './beat-this.tsx';
import { ReplayHud } from './replay-hud.tsx';
import { MismatchWarning, Scores } from './scores.tsx';
import { Share } from './share.tsx';
import { Shortcuts } from './shortcuts.tsx';
import { Transport } from './transport.tsx';
import { openPlayback, type ReplayPlayback, usePlayback } from './use-playback.ts';

interface PlayerProps extends Recording {
  playback: ReplayPlayback;
  onTakeOver(): void;
}

function Player({ replay, crew, match, playback, onTakeOver }: PlayerProps) {
  const { host, failure, ...props } = usePlayback({ replay, crew }, playback);
  const { mode, setup, finishedAt } = replay;
  const board = { ...readChoice(''), mode, options: setup.options ?? {} };
  const boards = (
    <Link href={boardPath(board)} class="button small">
      Leaderboard
    </Link>
  );

  return (
    <Screen title="Replay" class="replay" corner={boards}>
      <div class="replay-player">
        <div class="stage">
          <div
            ref={host}
            class="playfield"
            role="img"
            aria-label="Playfield"
            onPointerUp={({ button }) => button === 0 && playback.toggle()}
          />
          <ReplayHud {...props} crew={crew} />
          <MismatchWarning {...props} />
          {failure && (
            <div class="overlay">
              <PlayfieldFailure reason={failure} />
            </div>
          )}
        </div>
        <Transport {...props} onTakeOver={onTakeOver} />
      </div>
      <div class="replay-details">
        <Scores {...props} crew={crew} />
        <section class="panel" aria-label="This match">
          <h1>
            <Lettering text="Replay" />
          </h1>
          <p class="caption">
            {match?.challenge && (
              <>
                <Link href={challengePath(match.challenge.id)} class="replay-challenge">
                  <bdi>{match.challenge.name}</bdi>
                </Link>{' '}
                ·{' '}
              </>
            )}
            {modeName(mode)} ·{' '}
            {setup.speedPercent !== RANKED_PERCENT && `${setup.speedPercent}% game speed · `}
            {formatMoment(finishedAt)}
          </p>
          <BeatThis {...props} crew={crew} match={match} />
          <Share {...props} />
          <Shortcuts playback={playback} onTakeOver={onTakeOver} />
        </section>
      </div>
    </Screen>
  );
}

/** The replay keeps its place while someone takes it over. */
export function Viewer({ replay, crew, match }: Recording) {
  const [playback] = useState(() => openPlayback(replay));
  const [wish, setWish] = useState<TakeoverWish | null>(null);
  useEffect(() => {
    // A head start, after which taking over needs no network.
    void loadBot(replay);
    return () => page.sound?.setScene('menu');
  }, []);

  function takeOver() {
    playback.playing = false;
    const { index, following, position } = playback;
    setWish({ index, crew, run: following, tick: Math.floor(position) });
  }

  if (!wish) return <Player {...{ replay, crew, match, playback }} onTakeOver={takeOver} />;
  return <TakeoverScreen wish={wish} back={{ label: 'Back to replay', go: () => setWish(null) }} />;
}
