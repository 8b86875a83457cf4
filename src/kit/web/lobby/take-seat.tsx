import { hasFreeSeat, type RoomProps } from '../members/room-props.ts';

/** Shows only to a spectator, and only while a seat is empty or a wingman has it. */
export function TakeSeat({ client, view, room }: RoomProps) {
  if (view.seat !== 0 || !hasFreeSeat({ room, view })) return null;
  return (
    <button
      type="button"
      class="button primary take-seat"
      disabled={view.status.state !== 'joined'}
      onClick={() => client.send({ type: 'TakeSeat', payload: {} })}
    >
      Take a seat
    </button>
  );
}
