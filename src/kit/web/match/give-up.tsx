import { benchedFor, peopleIn, type RoomProps } from '../members/room-props.ts';

/** A downed pilot's vote to end the match, while it waits for its last living pilot. */
export function GiveUp({ client, view, room }: RoomProps) {
  const { awaited = [], givingUp = [] } = view.details ?? {};
  const voters = peopleIn(room).filter(
    ({ playerId, away, bot }) => !away && !bot && !benchedFor(view, playerId),
  );
  if (awaited.length === 0 || !voters.some(({ playerId }) => playerId === view.seat)) return null;
  const voted = givingUp.includes(view.seat);
  return (
    <button
      type="button"
      class="button small"
      aria-pressed={voted}
      onClick={() => client.send({ type: 'GiveUp', payload: { giveUp: !voted } })}
    >
      Give up{givingUp.length > 0 && ` (${givingUp.length} of ${voters.length})`}
    </button>
  );
}
