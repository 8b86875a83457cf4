import './match.css';
import { useEffect } from 'preact/hooks';
import { watchKeyboard } from '../controls/keyboard.ts';
import { LeaveLink } from '../room/room-menu.tsx';
import type { RoomProps } from '../room/room-props.ts';
import { ReloadButton } from '../ui/message-page.tsx';
import { Main } from '../ui/screen.tsx';
import { Banner } from './banner.tsx';
import { Hud } from './hud.tsx';
import { usePlayfield } from './use-playfield.ts';

export function Match(props: RoomProps) {
  const { client, view, room, code } = props;
  const { host, readout, failure } = usePlayfield(client);
  useEffect(() => watchKeyboard((keys) => client.setKeys(keys)), [client]);

  return (
    <Main title={`Match in room ${code}`} class="match">
      <div class="stage">
        <div ref={host} class="playfield" role="img" aria-label="Playfield" />
        {readout && <Hud readout={readout} room={room} seat={view.seat} />}
        <div class="overlay" role="status">
          {failure ? (
            <div class="message panel">
              <p class="failure">{failure}</p>
              <ReloadButton />
            </div>
          ) : (
            <Banner {...props} readout={readout} />
          )}
        </div>
        <div class="match-corner caption">
          {view.seat === 0 && <span class="tag">Watching</span>}
          {readout && readout.ping !== null && <span>Ping {readout.ping} ms</span>}
          <LeaveLink />
        </div>
      </div>
    </Main>
  );
}
