import './lobby.css';
import { seatNumbers } from '../../game/game.ts';
import { Chat } from '../chat/chat.tsx';
import { page } from '../game/page.ts';
import { heldSeats, pilotIn, type RoomProps } from '../members/room-props.ts';
import { MessagePage } from '../screen/message-page.tsx';
import { Screen } from '../screen/screen.tsx';
import { lazy } from '../ui/lazy.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { ChallengeTerms } from './challenge-terms.tsx';
import { Invite } from './invite.tsx';
import { Launch } from './launch.tsx';
import { ModeChoice, offersModes } from './mode-choice.tsx';
import { RoomMenu } from './room-menu.tsx';
import { RoomTerms } from './room-terms.tsx';
import { SeatCard } from './seat-card.tsx';
import { useInstantStart } from './use-instant-start.ts';

const GhostChoice = lazy(() => import('../ghost/ghost-choice.tsx'));

const MAX_SEATS_IN_ROW = 4;

/** Beyond one row, the open seats share one card: that of the last, which a wingman would take. */
function cardsOf(props: RoomProps): { seat: number; open: number }[] {
  const seats = seatNumbers(page.game);
  const held = heldSeats(props);
  const open = seats.filter((seat) => !pilotIn(props.room, seat) && !held.includes(seat));
  const spare = Math.max(0, MAX_SEATS_IN_ROW - 1 - (seats.length - open.length));
  const merged = open.slice(spare, -1);
  return seats
    .filter((seat) => !merged.includes(seat))
    .map((seat) => ({ seat, open: seat === open.at(-1) ? merged.length + 1 : 1 }));
}

export function Lobby(props: RoomProps) {
  const { code, client, view, room } = props;
  const cards = cardsOf(props);
  if (useInstantStart(props)) return <MessagePage title="Starting" text="One moment…" />;
  return (
    <Screen
      title={`Room ${code}`}
      class="lobby"
      corner={<RoomMenu mode={room.mode} options={view.options} challenge={view.challenge} />}
    >
      <div class="lobby-head">
        <h1>
          <span class="caption">
            {room.public ? 'Public' : 'Private'} room
            {room.spectators > 0 && ` · ${room.spectators}\u00a0watching`}
          </span>{' '}
          <Lettering text={code} />
        </h1>
        <Invite code={code} />
      </div>
      {view.challenge && (
        <ChallengeTerms challenge={view.challenge}>
          <GhostChoice {...props} />
        </ChallengeTerms>
      )}
      {offersModes(props) && <ModeChoice {...props} />}
      <ul
        class="seats"
        style={{ '--seats': Math.min(page.game.seats, MAX_SEATS_IN_ROW) }}
        data-crowded={cards.length > MAX_SEATS_IN_ROW}
        aria-label="Seats"
        aria-live="polite"
      >
        {cards.map((card) => (
          <SeatCard key={card.seat} {...props} {...card} />
        ))}
      </ul>
      <Launch {...props} />
      <RoomTerms {...props} />
      <div class="lobby-chat">
        <Chat client={client} view={view} />
      </div>
      {page.HowToPlay && <page.HowToPlay mode={room.mode} />}
    </Screen>
  );
}
