import '../match/layout.css';
import '../stage/stage.css';
import './takeover.css';
import { useCallback, useEffect, useRef, useState } from 'preact/hooks';
import { seatNumbers } from '../../game/game.ts';
import { type Feed, useFigures } from '../game/feed.ts';
import { cue, page, parts } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { Lead, withGhost } from '../ghost/lead.tsx';
import { Controls } from '../match/controls.tsx';
import { nameInSentence } from '../members/room-props.ts';
import { Main } from '../screen/screen.tsx';
import { Headline } from '../stage/bulletins.tsx';
import { Hud, MenuButton } from '../stage/hud.tsx';
import { PlayfieldFailure } from '../stage/playfield-failure.tsx';
import { usePlayfield } from '../stage/use-playfield.ts';
import { RetryButton } from './retry.tsx';
import { TakeoverBanner } from './takeover-banner.tsx';
import { TakeoverMenu, type WayBack } from './takeover-menu.tsx';
import { useOwnVersion } from './use-own-version.ts';
import { type Session, type TakeoverWish, useTakeover } from './use-takeover.ts';

/** The last explosion is watched before the comparison covers it. */
const ENDING_MS = 1200;

interface TakeoverProps {
  wish: TakeoverWish;
  back: WayBack;
}

function useSound(feed: Feed, { takeover }: Session): void {
  const phase = useFigures(feed, () => takeover.phase);
  const beat = useFigures(feed, () => takeover.phase === 'counting' && takeover.count);
  useEffect(() => {
    page.sound?.setScene(phase === 'playing' || phase === 'counting' ? 'match' : 'paused');
    if (phase === 'playing') cue('go');
  }, [phase]);
  useEffect(() => {
    if (beat) cue('count');
  }, [beat]);
}

/** Whether the menu is open, and how to open it. A hidden tab pauses. */
function useMenu(feed: Feed, { takeover }: Session) {
  const state = useFigures(feed, () => ({
    paused: takeover.phase === 'paused',
    endedTake: takeover.ended && takeover.take,
  }));
  const endedTake = state?.endedTake ?? false;
  const [comparedTake, setComparedTake] = useState(0);
  useEffect(() => {
    if (!endedTake) return;
    const timer = setTimeout(setComparedTake, ENDING_MS, endedTake);
    return () => clearTimeout(timer);
  }, [endedTake]);
  useEffect(() => {
    const pauseIfHidden = () => document.hidden && takeover.pause();
    pauseIfHidden();
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => document.removeEventListener('visibilitychange', pauseIfHidden);
  }, [takeover]);
  return {
    open: Boolean(state?.paused) || endedTake === comparedTake,
    show: () => (takeover.ended ? setComparedTake(takeover.take) : takeover.pause()),
  };
}

/** All that lies over the playfield, once there is a match to play. */
function Cockpit({ session, feed, ...props }: TakeoverProps & { session: Session; feed: Feed }) {
  const { takeover, hasBots } = session;
  const { game, start } = takeover;
  const { crew } = props.wish;
  // The style sheet shows it in whichever of its two places has room.
  const mark = <span class="tag">Unranked</span>;
  const menu = useMenu(feed, session);
  useSound(feed, session);
  const pilots =
    useFigures(feed, ({ next }) =>
      seatNumbers(game).flatMap((playerId) => {
        const member = crew[game.playerAt(next, playerId)?.run ?? -1];
        if (!member) return [];
        if (playerId === start.seat) return { playerId, name: 'You', wingman: false };
        return { playerId, name: member.name, wingman: hasBots || Boolean(member.wingman) };
      }),
    ) ?? [];
  const nameOf = (seat: number) =>
    nameInSentence(
      pilots.find(({ playerId }) => playerId === seat) ?? { name: t(`Player ${seat}`) },
    );
  const retry = useCallback(() => {
    takeover.retry();
    // Otherwise the button would keep Space for itself.
    document.querySelector('main')?.focus();
  }, [takeover]);

  return (
    <>
      <div class="stage">
        <Hud
          feed={feed}
          pilots={pilots}
          seat={start.seat}
          menuButton={<MenuButton onClick={menu.show} />}
        >
          {mark}
          <Lead feed={feed} />
          <RetryButton onRetry={retry} />
        </Hud>
        {mark}
        <div class="overlay" role="status" aria-atomic="false">
          <TakeoverBanner {...{ session, feed, nameOf }} name={crew[start.run]?.name ?? ''} />
        </div>
      </div>
      <Controls client={takeover} feed={feed} active={!menu.open} onMenu={menu.show} />
      {menu.open && <TakeoverMenu {...props} session={session} onRetry={retry} />}
    </>
  );
}

/** Plays on from a moment of a replay, over the whole screen and with no server. */
export function TakeoverScreen(props: TakeoverProps) {
  const { wish, back } = props;
  const hasControls = useOwnVersion(wish.index.replay.mode);
  const found = useTakeover(wish);
  /** Set only once it can be seen, so that the count-in is not spent on loading. */
  const shown = useRef<Session | null>(null);
  const source = useCallback((now: number) => {
    if (!shown.current) return null;
    const frame = withGhost(shown.current.takeover.frame(now), shown.current.ghost);
    return parts.replayFrame?.(frame) ?? frame;
  }, []);
  const nameOfRun = (run: number) => wish.crew[run]?.name;
  const { host, feed, failure, ready } = usePlayfield(
    wish.index.replay.setup.ruleset,
    source,
    nameOfRun,
  );
  const session = ready && hasControls && !failure && typeof found !== 'string' ? found : null;
  shown.current = session;

  return (
    <Main title="Take over" class="match takeover">
      <div class="stage">
        <div ref={host} class="playfield" role="img" aria-label="Playfield" />
        {!session && (
          <div class="overlay" role="status">
            {failure ? (
              <PlayfieldFailure reason={failure} />
            ) : typeof found === 'string' ? (
              <Headline title="Cannot take over" text={found} />
            ) : (
              <Headline title="Loading" text="Finding the moment" />
            )}
            <button type="button" class="button small takeover-back" onClick={back.go}>
              {back.label}
            </button>
          </div>
        )}
      </div>
      {session && <Cockpit {...props} session={session} feed={feed} />}
    </Main>
  );
}
