import { hasMatch, type Phase, type RoomListing } from '../../api/rooms.ts';
import { seatNumbers } from '../../game/game.ts';
import { describeUnusual, versionWith } from '../../game/options.ts';
import { modeName, page, RANKED_PERCENT } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { Failure, useAction } from '../ui/forms/action.tsx';
import { joinRoom } from './join-by-code.tsx';
import { useRoomList } from './use-room-list.ts';

const PHASE_NAMES: Record<Phase, string> = {
  lobby: 'In the lobby',
  countdown: 'Starting',
  playing: 'In play',
  paused: 'Paused',
  results: 'Between matches',
};

function Listing({ room, name }: { room: RoomListing; name: string }) {
  const join = useAction(() => joinRoom(name, room.code));
  const verb = room.freeSeats > 0 ? 'Join' : 'Watch';
  // A challenge's ranked match has no seat free, however few are in it.
  const closed = room.challenge && room.freeSeats === 0 && hasMatch(room.phase);
  const { seats } = versionWith(page.game, room.mode);
  const taken = closed ? room.players : seats - room.freeSeats;
  const facts = [
    taken === seats && 'Full',
    t(PHASE_NAMES[room.phase]),
    !room.challenge && room.beat && 'Fixed seed, unranked',
    modeName(room.mode),
    ...describeUnusual(page.game, room.mode, room.options),
    room.speedPercent !== RANKED_PERCENT && `${room.speedPercent}% speed`,
  ];
  return (
    <li>
      <div>
        <bdi>{room.name}</bdi>
        {room.challenge && (
          <small class="listed-challenge">
            Challenge: <bdi>{room.challenge.name}</bdi>
          </small>
        )}
        <small>{facts.filter(Boolean).join(' · ')}</small>
      </div>
      <span class="occupancy" role="img" aria-label={t(`${room.players} of ${seats} players`)}>
        {seatNumbers({ seats }).map((seat) => (
          <i key={seat} data-taken={seat <= taken} />
        ))}
      </span>
      <button
        type="button"
        class="button small"
        aria-label={`${verb} ${room.name}`}
        aria-busy={join.busy}
        onClick={join.run}
      >
        {verb}
      </button>
      <Failure of={join} />
    </li>
  );
}

export default function RoomBrowser({ name }: { name: string }) {
  const { element, rooms, failure, stale, live, retry } = useRoomList();
  return (
    <section ref={element} class="room-browser" aria-label="Public rooms">
      <div role="status">
        {!rooms && !failure && <p>Looking for rooms…</p>}
        {rooms?.length === 0 && !stale && (
          <p>No public room is open. Quick join starts one for others to find.</p>
        )}
        {failure && (
          <p class="failure">
            {failure}
            <button type="button" class="link" onClick={retry}>
              Try again
            </button>
          </p>
        )}
      </div>
      <ul data-stale={stale}>
        {rooms?.map((room) => (
          <Listing key={room.code} room={room} name={name} />
        ))}
      </ul>
      {/* After the rooms, so that none moves under a finger when this goes. */}
      {stale && (
        <p class="stale-note">
          {live ? 'Refreshing…' : 'Paused while you are away. Touch the page to refresh.'}
        </p>
      )}
    </section>
  );
}
