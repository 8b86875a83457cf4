import { hasFreeSeat, type RoomProps } from '../members/room-props.ts';

/** Shows only to a spectator, and only while there is a seat that they may have. */
export function TakeSeat({ client, view, room }: RoomProps) {
  if (view.seat !== 0 || !hasFreeSeat({ room, view })) return null;
  if (view.challenge?.ranking === 'late') return null;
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
