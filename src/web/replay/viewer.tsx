import './replay.css';
import { boardPath, readChoice } from '../leaderboard/board-choice.ts';
import { modeName } from '../room/terms.ts';
import { Link } from '../router.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { ReloadButton } from '../ui/message-page.tsx';
import { Screen } from '../ui/screen.tsx';
import type { Recording } from './recording.ts';
import { ReplayHud } from './replay-hud.tsx';
import { Scores } from './scores.tsx';
import { Share } from './share.tsx';
import { Shortcuts } from './shortcuts.tsx';
import { Transport } from './transport.tsx';
import { usePlayback } from './use-playback.ts';

const DATE = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

export function Viewer({ replay, crew }: Recording) {
  const { host, failure, ...props } = usePlayback(replay);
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
          {failure && (
            <div class="overlay">
              <div class="message panel">
                <p class="failure">{failure}</p>
                <ReloadButton />
              </div>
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
            {setup.speedPercent !== 100 && `${setup.speedPercent}% game speed · `}
            {DATE.format(finishedAt)}
          </p>
          <Share {...props} />
          <Shortcuts playback={props.playback} />
        </section>
      </div>
    </Screen>
  );
}
