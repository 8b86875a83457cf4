import './layout.css';
import '../stage/stage.css';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { RoomClient } from '../../client/index.ts';
import type { Ghost } from '../../client/playback/ghost.ts';
import { MatchChat } from '../chat/match/match-chat.tsx';
import { page, parts } from '../game/page.ts';
import { withGhost } from '../ghost/lead.tsx';
import { useLiveGhost } from '../ghost/use-live-ghost.ts';
import { TakeSeat } from '../lobby/take-seat.tsx';
import type { RoomProps } from '../members/room-props.ts';
import { Main } from '../screen/screen.tsx';
import { PlayfieldFailure } from '../stage/playfield-failure.tsx';
import { usePlayfield } from '../stage/use-playfield.ts';
import { Announcer } from './announcer.tsx';
import { Banner } from './banner.tsx';
import { Controls } from './controls.tsx';
import { MatchHud } from './match-hud.tsx';
import { LeaveQuestion } from './menu/leave-question.tsx';
import { MatchMenu } from './menu/match-menu.tsx';
import { useMenu } from './menu/use-menu.ts';
import { useNetworkOverlay } from './network/use-network-overlay.tsx';
import { runNames } from './run-names.ts';

function liveSource(client: RoomClient, ghost: { current: Ghost | null }) {
  const frames = parts.liveFrames?.();
  const names = runNames(client);
  function source() {
    const frame = client.frame();
    if (!frame) return null;
    names.note(frame.next);
    const whole = withGhost(frame, ghost.current);
    return frames?.prepare(whole, performance.now()) ?? whole;
  }
  return { source, nameOfRun: names.nameOf };
}

export default function Match(props: RoomProps) {
  const { client, view, code } = props;
  const ghost = useRef<Ghost | null>(null);
  const { source, nameOfRun } = useMemo(() => liveSource(client, ghost), [client]);
  const ruleset = page.game.modes[props.room.mode];
  const { host, feed, failure, ready } = usePlayfield(ruleset, source, nameOfRun);
  const race = useLiveGhost(props, feed);
  ghost.current = race.ghost;
  const menu = useMenu(props);
  const network = useNetworkOverlay(client);
  useEffect(() => {
    if (ready) client.loaded();
  }, [client, ready, props.room.matchId]);

  return (
    <Main title={`Match in room ${code}`} class="match">
      <div class="stage">
        <div ref={host} class="playfield" role="img" aria-label="Playfield" />
        <MatchHud
          {...props}
          feed={feed}
          hasGhost={race.shown}
          onMenu={menu.show}
          onPing={network.toggle}
        />
        {network.overlay}
        <TakeSeat {...props} />
        <MatchChat client={client} view={view} />
        {view.seat !== 0 && <Announcer {...props} feed={feed} />}
        <div class="overlay" role="status" aria-atomic="false">
          {failure ? (
            <PlayfieldFailure reason={failure} />
          ) : (
            <Banner {...props} feed={feed} ready={ready} note={race.note} />
          )}
        </div>
      </div>
      {view.seat !== 0 && (
        <Controls client={client} feed={feed} active={!menu.open} onMenu={menu.show} />
      )}
      {menu.open && <MatchMenu {...props} feed={feed} menu={menu} />}
      {view.seat !== 0 && <LeaveQuestion onAsk={menu.show} />}
    </Main>
  );
}
