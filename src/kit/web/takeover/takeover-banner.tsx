import { secondsAt } from '../../client/playback/playback-time.ts';
import { type Feed, useFigures } from '../game/feed.ts';
import type { NameOf } from '../game/game-page.ts';
import { parts } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { Bulletins, Headline } from '../stage/bulletins.tsx';
import { seatAccent } from '../ui/avatar.tsx';
import { formatDuration } from '../ui/format.ts';
import { Lettering } from '../ui/lettering.tsx';
import { useRetryLabel } from './retry.tsx';
import type { Session } from './use-takeover.ts';

const NOTE_SECONDS = 4;

const MOVED = {
  earlier: 'Wound back to shortly before the run ended.',
  later: 'Moved on to where that run begins.',
};

interface BannerProps {
  session: Session;
  feed: Feed;
  /** The seat's name in the replay. */
  name: string;
  nameOf: NameOf;
}

/** The words over the playfield. */
export function TakeoverBanner({ session: { takeover, ghost }, feed, name, nameOf }: BannerProps) {
  const { game, start } = takeover;
  const retryLabel = useRetryLabel();
  const state = useFigures(feed, (frame) => {
    const played = secondsAt(game, frame.confirmed.tick - start.world.tick);
    const beyond = secondsAt(game, frame.confirmed.tick - ghost.lastTick);
    const down = parts.isDown?.(frame.confirmed, start.seat);
    return {
      phase: takeover.phase,
      count: takeover.count,
      take: takeover.take,
      ending: frame.confirmed.over && parts.ending?.(frame.confirmed),
      hints: [
        parts.advice?.(frame, nameOf),
        takeover.take === 1 && played < NOTE_SECONDS && start.moved && MOVED[start.moved],
        beyond >= 0 && beyond < NOTE_SECONDS && 'You are past the end of the replay.',
        (down || played < NOTE_SECONDS) && retryLabel && `Press ${retryLabel} to retry.`,
        ...(parts.tips?.(frame) ?? []),
      ].filter((hint) => typeof hint === 'string' && hint !== ''),
    };
  });
  if (!state || state.phase === 'failed') return null;
  if (state.phase === 'over') return <Headline {...(state.ending || { title: t('Match over') })} />;

  return (
    <>
      {state.phase === 'counting' && (
        <div class="banner countdown" style={seatAccent(start.seat)}>
          <Lettering key={state.count} text={String(state.count)} />
          <p>
            <span>
              You are <bdi>{name}</bdi> at {formatDuration(secondsAt(game, takeover.world.tick))}
            </span>
          </p>
        </div>
      )}
      <Bulletins key={state.take} feed={feed} nameOf={nameOf} familiar />
      <div class="hints">
        {state.hints.map((hint) => (
          <p key={hint}>{hint}</p>
        ))}
      </div>
    </>
  );
}
