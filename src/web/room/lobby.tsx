import './lobby.css';
import { useState } from 'preact/hooks';
import { SEATS } from '../../game/index.ts';
import { ContentsOnTheirWay, Dialog } from '../ui/dialog.tsx';
import { HowToFly } from '../ui/how-to-fly.tsx';
import { lazy } from '../ui/lazy.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { Screen } from '../ui/screen.tsx';
import { Ship, seatAccent } from '../ui/ship.tsx';
import { Invite } from './invite.tsx';
import { Launch } from './launch.tsx';
import { RoomMenu } from './room-menu.tsx';
import { pilotIn, type RoomProps, type Seat } from './room-props.ts';
import { Speed } from './speed.tsx';

const SeatEditor = lazy(() => import('../profile/seat-editor.tsx'), ContentsOnTheirWay);

function standing({ away, host, ready }: Seat): string {
  if (away) return 'Away';
  if (host) return 'Host';
  return ready ? 'Ready' : 'Not ready';
}

/** Only your own seat has `edit`. */
function SeatCard({ seat, pilot, edit }: { seat: number; pilot?: Seat; edit?: () => void }) {
  return (
    <li
      class="seat panel"
      style={seatAccent(seat)}
      data-standing={pilot ? standing(pilot) : 'Open'}
    >
      <div class="seat-number">
        <Lettering text={`P${seat}`} />
        {edit && (
          <>
            <button type="button" class="link" onClick={edit}>
              Rename
            </button>
            <span class="tag">You</span>
          </>
        )}
      </div>
      <Ship skin={pilot?.skin ?? seat} seat={seat} />
      <bdi>{pilot?.name ?? 'Open seat'}</bdi>
      <span class="caption">{pilot ? standing(pilot) : 'Invite a friend'}</span>
    </li>
  );
}

export function Lobby(props: RoomProps) {
  const { code, view, room } = props;
  const [editing, setEditing] = useState(false);
  return (
    <Screen title={`Room ${code}`} class="lobby" corner={<RoomMenu />}>
      <div class="lobby-head">
        <h1>
          <span class="caption">
            Room
            {room.spectators > 0 && ` · ${room.spectators} watching`}
          </span>{' '}
          <Lettering text={code} />
        </h1>
        <Invite code={code} />
      </div>
      <ul class="seats" aria-label="Seats" aria-live="polite">
        {SEATS.map((seat) => (
          <SeatCard
            key={seat}
            seat={seat}
            pilot={pilotIn(room, seat)}
            edit={seat === view.seat ? () => setEditing(true) : undefined}
          />
        ))}
      </ul>
      <Launch {...props}>
        <Speed {...props} />
      </Launch>
      <HowToFly />
      {editing && (
        <Dialog title="Your pilot" size="narrow" onClose={() => setEditing(false)}>
          <SeatEditor />
        </Dialog>
      )}
    </Screen>
  );
}
