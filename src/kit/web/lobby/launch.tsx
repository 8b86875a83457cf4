import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ClientMessageBody } from '../../protocol/index.ts';
import { page } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { isHost, peopleIn, pilotIn, type RoomProps, wingmenIn } from '../members/room-props.ts';
import { lobbyAdvice, playersNeeded, rematchAdvice, unready, wantsRematch } from './advice.ts';
import { TakeSeat } from './take-seat.tsx';

interface SendButtonProps extends RoomProps {
  name: string;
  sends: ClientMessageBody;
  pressed?: boolean;
  blocked?: boolean;
}

function SendButton({ client, view, name, sends, pressed, blocked }: SendButtonProps) {
  return (
    <button
      type="button"
      class="button primary"
      disabled={view.status.state !== 'joined' || blocked}
      aria-pressed={pressed}
      onClick={() => client.send(sends)}
    >
      {name}
    </button>
  );
}

function Advice({ view: { startsAt }, text }: RoomProps & { text: string }) {
  return (
    <p role="status">
      {text} {startsAt !== null && <StartTimer startsAt={startsAt} />}
    </p>
  );
}

/** Offered to a host who is short of the game's minimum. */
function FillWithBots(props: RoomProps) {
  const { client, room } = props;
  const needed = playersNeeded(props);
  const count = wingmenIn(room).length + needed;
  const fits = count + peopleIn(room).length <= page.game.seats;
  if (needed === 0 || !fits || !page.hasBots || !isHost(props)) return null;
  return (
    <button
      type="button"
      class="button"
      onClick={() => client.send({ type: 'SetWingmen', payload: { count } })}
    >
      {t('Fill with bots')}
    </button>
  );
}

const START: ClientMessageBody = { type: 'StartGame', payload: {} };
const setReady = (ready: boolean): ClientMessageBody => ({ type: 'SetReady', payload: { ready } });

/** A room that sends no details would refuse a Rematch. */
export const askRematch = ({ view }: RoomProps, want: boolean): ClientMessageBody =>
  view.details ? { type: 'Rematch', payload: { want } } : setReady(want);

/** The lobby's way into a match: Start for the host, and Ready for the others. */
export function Launch(props: RoomProps) {
  const { view, room } = props;
  const you = pilotIn(room, view.seat);
  const setsTimer = room.public && view.details !== null && view.startsAt === null;
  const blocked = playersNeeded(props) > 0 || (unready(props).length > 0 && !setsTimer);
  return (
    <div class="launch">
      <Advice {...props} text={lobbyAdvice(props)} />
      <FillWithBots {...props} />
      {you?.host && <SendButton {...props} name="Start" sends={START} blocked={blocked} />}
      {you && !you.host && (
        <SendButton {...props} name="Ready" pressed={you.ready} sends={setReady(!you.ready)} />
      )}
      <TakeSeat {...props} />
    </div>
  );
}

/** One tap each, in any order. The room starts the match when the last tap is in. */
export function Rematch({ children, ...props }: RoomProps & { children: ComponentChildren }) {
  const you = pilotIn(props.room, props.view.seat);
  const wanted = you !== undefined && wantsRematch(props, you);
  return (
    <div class="launch">
      {children}
      <Advice {...props} text={rematchAdvice(props)} />
      <FillWithBots {...props} />
      {you && (
        <SendButton {...props} name="Rematch" pressed={wanted} sends={askRematch(props, !wanted)} />
      )}
      <TakeSeat {...props} />
    </div>
  );
}

/** Counts down to the moment, on the page's clock, at which the room starts the match by itself. */
function StartTimer({ startsAt }: { startsAt: number }) {
  const [, setNow] = useState(0);
  const left = Math.max(startsAt - performance.now(), 0);
  useEffect(() => {
    if (left === 0) return;
    const timer = setTimeout(() => setNow(performance.now()), left % 1000);
    return () => clearTimeout(timer);
  });
  return (
    <b class="start-timer" role="timer" aria-live="off">
      Starts in {Math.ceil(left / 1000)}&nbsp;s
    </b>
  );
}
