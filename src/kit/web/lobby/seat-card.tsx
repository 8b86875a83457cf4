import { useEffect, useState } from 'preact/hooks';
import { seatNumbers, skinCount } from '../../game/game.ts';
import { page } from '../game/page.ts';
import { t } from '../game/wording.ts';
import {
  heldSeats,
  hostSeat,
  isHost,
  nameInSentence,
  pilotIn,
  type RoomProps,
  type Seat,
  wingmenIn,
} from '../members/room-props.ts';
import { ReportButton } from '../reports/report-button.tsx';
import { PilotActions } from '../social/pilot-actions.tsx';
import { chooseSkin, currentSkin } from '../state/pilot.ts';
import { Avatar, seatAccent } from '../ui/avatar.tsx';
import { Dialog, DialogButton, LoadingContents } from '../ui/dialog.tsx';
import { SkinChoice, SkinTraits } from '../ui/forms/skin-choice.tsx';
import { lazy } from '../ui/lazy.tsx';
import { Lettering } from '../ui/lettering.tsx';

const SeatEditor = lazy(() => import('../profile/seat-editor.tsx'), LoadingContents);
const HostActions = lazy(() => import('../members/host-actions.tsx'), LoadingContents);

const OPEN = { standing: 'Open', name: 'Open seat', caption: 'Invite a friend' };
const HELD = { standing: 'Held', name: 'Seat held', caption: 'A player is joining' };

function standing(props: RoomProps, { playerId, away, host, ready, wingman }: Seat): string {
  if (wingman) return 'Bot';
  if (away) return 'Away';
  if (host) return playerId === hostSeat(props) ? 'Host' : 'Stand-in host';
  return ready ? 'Ready' : 'Not ready';
}

function OwnActions({ client, room, pilot }: RoomProps & { pilot: Seat }) {
  const skin = currentSkin.useValue();
  // A seat keeps its skin through a rejoin, even if another was chosen meanwhile.
  useEffect(() => {
    if (pilot.skin !== skin) client.send({ type: 'SetSkin', payload: { skin } });
  }, [client, skin, pilot.skin]);
  return (
    <>
      <DialogButton label="Rename" title={t('Your player')} class="link" size="narrow">
        <SeatEditor />
      </DialogButton>
      {skinCount(page.game) > 1 && (
        <DialogButton
          label={t('Avatar')}
          title={t('Your avatar')}
          class="link"
          size="narrow"
          exit="Done"
        >
          <SkinChoice skin={pilot.skin} mode={room.mode} onChange={chooseSkin} />
        </DialogButton>
      )}
    </>
  );
}

function Manage({ client, pilot }: RoomProps & { pilot: Seat }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="link"
        aria-label={`Manage ${pilot.name}`}
        onClick={() => setOpen(true)}
      >
        Manage
      </button>
      {open && (
        <Dialog title={nameInSentence(pilot)} size="narrow" onClose={() => setOpen(false)}>
          <HostActions client={client} pilot={pilot} mayHost={!pilot.away} />
          <ReportButton
            about={{ kind: 'name', pilotId: pilot.pilotId }}
            name={pilot.name}
            class="link"
          />
        </Dialog>
      )}
    </>
  );
}

/** Wingmen fill from the last seat, so the button is on the seat that it would change. */
function WingmanToggle({ client, room, seat }: RoomProps & { seat: number }) {
  const wingmen = wingmenIn(room);
  const adds = seat === seatNumbers(page.game).findLast((each) => !pilotIn(room, each));
  if (!adds && seat !== wingmen[0]?.playerId) return null;
  const count = wingmen.length + (adds ? 1 : -1);
  return (
    <button
      type="button"
      class="link"
      onClick={() => client.send({ type: 'SetWingmen', payload: { count } })}
    >
      {adds ? t('Add a bot') : 'Dismiss'}
    </button>
  );
}

/** A vacant one stands for `open` seats. */
export function SeatCard(props: RoomProps & { seat: number; open: number }) {
  const { seat, open, view, room } = props;
  const pilot = pilotIn(room, seat);
  const person = pilot?.wingman ? undefined : pilot;
  const yours = seat === view.seat;
  const hosting = isHost(props);
  const vacancy = heldSeats(props).includes(seat) ? HELD : OPEN;
  return (
    <li
      class="seat panel"
      style={seatAccent(seat)}
      data-standing={pilot ? standing(props, pilot) : vacancy.standing}
    >
      <div class="seat-number">
        {open === 1 && <Lettering text={`P${seat}`} />}
        {yours && <span class="tag">You</span>}
        {person && !yours && hosting && <Manage key={person.pilotId} {...props} pilot={person} />}
        {person && !hosting && (
          <ReportButton
            about={{ kind: 'name', pilotId: person.pilotId }}
            name={person.name}
            class="link"
          />
        )}
      </div>
      <Avatar skin={pilot?.skin ?? seat} seat={seat} />
      <bdi>{pilot?.name ?? (open > 1 ? `${open} open seats` : vacancy.name)}</bdi>
      <span class="caption">{pilot ? standing(props, pilot) : t(vacancy.caption)}</span>
      <div class="seat-actions">
        {pilot && <SkinTraits skin={pilot.skin} mode={room.mode} />}
        {person && yours && <OwnActions {...props} pilot={person} />}
        {person && !yours && <PilotActions pilotId={person.pilotId} name={person.name} />}
        {!person && hosting && page.hasBots && <WingmanToggle {...props} />}
      </div>
    </li>
  );
}
