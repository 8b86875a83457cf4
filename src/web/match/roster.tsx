import { MuteButton } from '../chat/mute-button.tsx';
import HostActions from '../room/host-actions.tsx';
import { isHost, othersIn, type RoomProps } from '../room/room-props.ts';
import { PilotActions } from '../social/pilot-actions.tsx';
import { seatAccent } from '../ui/ship.tsx';

/** The other people in the match, with what you can do about each. */
export function Roster(props: RoomProps) {
  return (
    <ul class="roster">
      {othersIn(props).map((pilot) => (
        <li key={pilot.pilotId} style={seatAccent(pilot.playerId)}>
          <bdi>{pilot.name}</bdi>
          {pilot.host && <span class="tag">Host</span>}
          <MuteButton pilotId={pilot.pilotId} name={pilot.name} />
          <PilotActions pilotId={pilot.pilotId} name={pilot.name} />
          {isHost(props) && <HostActions client={props.client} pilot={pilot} />}
        </li>
      ))}
    </ul>
  );
}
