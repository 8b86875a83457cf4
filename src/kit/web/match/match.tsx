import './layout.css';
import '../stage/stage.css';
import { useEffect, useMemo } from 'preact/hooks';
import type { RoomClient } from '../../client/index.ts';
import { MatchChat } from '../chat/match/match-chat.tsx';
import { page, parts } from '../game/page.ts';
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

function liveSource(client: RoomClient) {
  const frames = parts.liveFrames?.();
  const names = runNames(client);
  function source() {
    const frame = client.frame();
    if (frame) names.note(frame.next);
    return frame && (frames?.prepare(frame, performance.now()) ?? frame);
  }
  return { source, nameOfRun: names.nameOf };
}

export default function Match(props: RoomProps) {
  const { client, view, code } = props;
  const { source, nameOfRun } = useMemo(() => liveSource(client), [client]);
  const ruleset = page.game.modes[props.room.mode];
  const { host, feed, failure, ready } = usePlayfield(ruleset, source, nameOfRun);
  const menu = useMenu(props);
  const network = useNetworkOverlay(client);
  useEffect(() => {
    if (ready) client.loaded();
  }, [client, ready, props.room.matchId]);

  return (
    <Main title={`Match in room ${code}`} class="match">
      <div class="stage">
        <div ref={host} class="playfield" role="img" aria-label="Playfield" />
        <MatchHud {...props} feed={feed} onMenu={menu.show} onPing={network.toggle} />
        {network.overlay}
        <TakeSeat {...props} />
        <MatchChat client={client} view={view} />
        {view.seat !== 0 && <Announcer {...props} feed={feed} />}
        <div class="overlay" role="status" aria-atomic="false">
          {failure ? (
            <PlayfieldFailure reason={failure} />
          ) : (
            <Banner {...props} feed={feed} ready={ready} />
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
