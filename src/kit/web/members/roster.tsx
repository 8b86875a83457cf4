import './roster.css';
import { t } from '../game/wording.ts';
import { ReportButton } from '../reports/report-button.tsx';
import { PilotActions } from '../social/pilot-actions.tsx';
import { knownPilot } from '../state/pilot.ts';
import { seatAccent } from '../ui/avatar.tsx';
import HostActions from './host-actions.tsx';
import { MuteButton } from './mute-button.tsx';
import { hostSeat, isHost, othersIn, type Person, type RoomProps } from './room-props.ts';

type RosterProps = Omit<RoomProps, 'code'>;

interface EntryProps extends RosterProps {
  pilot: Person;
  tag?: string | false;
  mayHost?: boolean;
}

function Entry({ client, room, view, pilot, tag, mayHost = false }: EntryProps) {
  return (
    <>
      <bdi>{pilot.name}</bdi>
      {tag && <span class="tag">{tag}</span>}
      <MuteButton pilotId={pilot.pilotId} name={pilot.name} />
      <ReportButton about={{ kind: 'name', pilotId: pilot.pilotId }} name={pilot.name} />
      <PilotActions pilotId={pilot.pilotId} name={pilot.name} />
      {isHost({ room, view }) && <HostActions client={client} pilot={pilot} mayHost={mayHost} />}
    </>
  );
}

/** The other people who have a seat, with what you can do about each. */
export function Crew(props: RosterProps) {
  return (
    <ul class="roster" aria-label={t('Seated players')}>
      {othersIn(props).map((pilot) => (
        <li key={pilot.pilotId} style={seatAccent(pilot.playerId)}>
          <Entry
            {...props}
            pilot={pilot}
            tag={pilot.playerId === hostSeat(props) && 'Host'}
            mayHost={!pilot.away}
          />
        </li>
      ))}
    </ul>
  );
}

/** Those who watch, with what you can do about each. */
export function Gallery(props: RosterProps) {
  const { gallery, spectators } = props.room;
  const unnamed = spectators - gallery.length;
  return (
    <ul class="roster gallery" aria-label="Spectators">
      {gallery.map((pilot) => (
        <li key={pilot.pilotId}>
          <Entry {...props} pilot={pilot} tag={pilot.pilotId === knownPilot()?.id && 'You'} />
        </li>
      ))}
      {unnamed > 0 && <li class="caption">And {unnamed} who came earlier</li>}
    </ul>
  );
}

/** Those who left a moment ago, whom the host can still kick. */
export function Departed(props: RosterProps) {
  return (
    <ul class="roster gallery" aria-label="Just left">
      {props.view.details?.departed.map((pilot) => (
        <li key={pilot.pilotId}>
          <Entry {...props} pilot={pilot} />
        </li>
      ))}
    </ul>
  );
}
