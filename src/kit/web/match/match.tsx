import './layout.css';
import './match.css';
import { useEffect } from 'preact/hooks';
import { MatchTalk } from '../chat/match-talk.tsx';
import { Controls } from '../controls/controls.tsx';
import { Announcer } from '../profile/announcer.tsx';
import type { RoomProps } from '../room/room-props.ts';
import { TakeSeat } from '../room/take-seat.tsx';
import { Main } from '../ui/screen.tsx';
import { Banner } from './banner.tsx';
import { Hud } from './hud.tsx';
import { LeaveQuestion } from './leave-question.tsx';
import { MatchMenu } from './match-menu.tsx';
import { PlayfieldFailure } from './playfield-failure.tsx';
import { useMenu } from './use-menu.ts';
import { useNetworkOverlay } from './use-network-overlay.tsx';
import { usePlayfield } from './use-playfield.ts';

export default function Match(props: RoomProps) {
  const { client, view, code } = props;
  const { host, feed, failure, ready } = usePlayfield(client);
  const menu = useMenu(props);
  const network = useNetworkOverlay(client);
  useEffect(() => {
    if (ready) client.loaded();
  }, [client, ready]);

  return (
    <Main title={`Match in room ${code}`} class="match">
      <div class="stage">
        <div ref={host} class="playfield" role="img" aria-label="Playfield" />
        <Hud {...props} feed={feed} onMenu={menu.show} onPing={network.toggle} />
        {network.overlay}
        <TakeSeat {...props} />
        <MatchTalk client={client} view={view} />
        {view.seat !== 0 && <Announcer {...props} feed={feed} />}
        <div class="overlay" role="status" aria-atomic="false">
          {failure ? (
            <PlayfieldFailure reason={failure} />
          ) : (
            <Banner {...props} feed={feed} ready={ready} />
          )}
        </div>
      </div>
      {view.seat !== 0 && <Controls client={client} active={!menu.open} onMenu={menu.show} />}
      {menu.open && <MatchMenu {...props} feed={feed} menu={menu} />}
      {view.seat !== 0 && <LeaveQuestion onAsk={menu.show} />}
    </Main>
  );
}
