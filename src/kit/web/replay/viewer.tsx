import './replay.css';
import { Link } from '../browser/router.tsx';
import { modeName, RANKED_PERCENT } from '../game/page.ts';
import { boardPath, readChoice } from '../leaderboard/board-choice.ts';
import type { Recording } from '../recording/recording.ts';
import { Screen } from '../screen/screen.tsx';
import { PlayfieldFailure } from '../stage/playfield-failure.tsx';
import { formatMoment } from '../ui/format.ts';
import { Lettering } from '../ui/lettering.tsx';
import { ReplayHud } from './replay-hud.tsx';
import { MismatchWarning, Scores } from './scores.tsx';
import { Share } from './share.tsx';
import { Shortcuts } from './shortcuts.tsx';
import { Transport } from './transport.tsx';
import { usePlayback } from './use-playback.ts';

export function Viewer({ replay, crew }: Recording) {
  const { host, failure, ...props } = usePlayback({ replay, crew });
  const { mode, setup, finishedAt } = replay;
  const boards = (
    <Link href={boardPath(readChoice(`mode=${mode}`))} class="button small">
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
            onPointerUp={({ button }) => button === 0 && props.playback.toggle()}
          />
          <ReplayHud {...props} crew={crew} />
          <MismatchWarning {...props} />
          {failure && (
            <div class="overlay">
              <PlayfieldFailure reason={failure} />
            </div>
          )}
        </div>
        <Transport {...props} />
      </div>
      <div class="replay-details">
        <Scores {...props} crew={crew} />
        <section class="panel" aria-label="This match">
          <h1>
            <Lettering text="Replay" />
          </h1>
          <p class="caption">
            {modeName(mode)} ·{' '}
            {setup.speedPercent !== RANKED_PERCENT && `${setup.speedPercent}% game speed · `}
            {formatMoment(finishedAt)}
          </p>
          <Share {...props} />
          <Shortcuts playback={props.playback} />
        </section>
      </div>
    </Screen>
  );
}
