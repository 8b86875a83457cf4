import '../match/menu/match-menu.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { leadOver, scoreSoFar } from '../../client/playback/ghost.ts';
import { secondsAt } from '../../client/playback/playback-time.ts';
import { isUnfinished } from '../../game/ranking.ts';
import { useSlices } from '../browser/slices.ts';
import { t } from '../game/wording.ts';
import { ignoreHeldFire } from '../match/menu/held-fire.ts';
import { SettingsButton } from '../settings/settings-button.tsx';
import { formatCount, formatDuration, formatNumber } from '../ui/format.ts';
import { FullscreenButton } from '../ui/fullscreen.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { useRetryLabel } from './retry.tsx';
import type { Session, TakeoverWish } from './use-takeover.ts';

/** Where the user came from, as the words on a button. */
export interface WayBack {
  readonly label: string;
  go(): void;
}

interface MenuProps {
  wish: TakeoverWish;
  session: Session;
  back: WayBack;
  onRetry(): void;
}

function describeLead(lead: number): string {
  if (lead === 0) return 'Level with the replay';
  const gap = formatCount(Math.abs(lead), 'point', 'points');
  return `${gap} ${lead > 0 ? 'better' : 'worse'} than the replay`;
}

function Comparison({ wish: { index, run }, session: { takeover, ghost } }: MenuProps) {
  const { game, world } = takeover;
  // Where lower is better, only the rerun's end says whether the recorded score counts.
  const [verdict, setVerdict] = useState(index.verdict);
  const judging = Boolean(game.lowerIsBetter) && !verdict;
  useSlices(judging, (hasTime) => {
    while (!index.verdict && hasTime()) index.advance();
    setVerdict(index.verdict);
  });
  const score = scoreSoFar(game, world, run) ?? 0;
  const recorded = index.replay.crew[run]?.score ?? 0;
  const time = (tick: number) => formatDuration(secondsAt(game, tick));
  const lead = leadOver(game, score, recorded);
  const comparable = !judging && !verdict?.runs[run]?.unfinished && !isUnfinished(game, world, run);
  const otherwise = judging ? 'Comparing…' : 'Only runs that reach the end can be compared';

  return (
    <>
      <p class="takeover-verdict" role="status" data-better={comparable && lead > 0}>
        {comparable ? describeLead(lead) : otherwise}
      </p>
      <table class="takeover-comparison">
        <thead>
          <tr class="caption">
            <td />
            <th>Score</th>
            <th>Ended at</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">This try</th>
            <td>{formatNumber(score)}</td>
            <td>{time(world.tick)}</td>
          </tr>
          <tr>
            <th scope="row">The replay</th>
            <td>{formatNumber(recorded)}</td>
            <td>{time(ghost.lastTick)}</td>
          </tr>
        </tbody>
      </table>
    </>
  );
}

/** The pause menu, and at the end how this try compares. */
export function TakeoverMenu(props: MenuProps) {
  const { session, back, onRetry } = props;
  const { takeover } = session;
  const [phase] = useState(takeover.phase);
  const paused = phase === 'paused';
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // A fire button that is still being tapped must not skip the comparison.
    if (!paused) dialog.current?.querySelector<HTMLElement>('.panel')?.focus();
  }, []);
  const resume = () => takeover.resume();
  const retryLabel = useRetryLabel();
  const title = paused ? 'Paused' : phase === 'over' ? `Try ${takeover.take}` : 'Interrupted';
  const from = formatDuration(secondsAt(takeover.game, takeover.start.world.tick));

  return (
    <dialog
      ref={dialog}
      class="match-menu"
      aria-label={title}
      onClose={paused ? resume : back.go}
      onKeyDown={ignoreHeldFire}
    >
      <div class="panel" tabIndex={-1}>
        <div role="status">
          <h2>
            <Lettering text={title} />
          </h2>
          <p>
            {phase === 'failed'
              ? t('The game failed, so this try cannot go on.')
              : `Taken over at ${from}. Unranked: nothing is saved.`}
          </p>
        </div>
        {phase === 'over' && <Comparison {...props} />}
        {paused && (
          <button type="button" class="button primary" onClick={resume}>
            Resume
          </button>
        )}
        <button
          type="button"
          class={paused ? 'button' : 'button primary'}
          aria-label="Retry"
          onClick={onRetry}
        >
          <span>Retry{retryLabel && <kbd>{retryLabel}</kbd>}</span>
        </button>
        <div class="actions">
          <SettingsButton />
          <FullscreenButton />
          <button type="button" class="button small" onClick={back.go}>
            {back.label}
          </button>
        </div>
      </div>
    </dialog>
  );
}
