// Who has been in the room, so that leaving escapes no kick and quick join sends nobody back.
import type { RoomContext } from '../context.ts';
import type { Pilot } from '../state/ports.ts';
import type { RoomRecord } from '../state/record.ts';
import { seatOf } from '../state/seats.ts';

const MAX_VISITORS = 64;

export const visitorOf = ({ visitors }: RoomRecord, pilotId: string) =>
  visitors.find((visitor) => visitor.pilotId === pilotId);

export function noteVisitor(record: RoomRecord, { id, name }: Pilot, leftAt = 0): void {
  const others = record.visitors.filter(({ pilotId }) => pilotId !== id);
  record.visitors = [...others.slice(1 - MAX_VISITORS), { pilotId: id, name, leftAt }];
}

/** Those who have gone and could come back, latest last. */
export const departed = ({ record, connections }: RoomContext) =>
  record.visitors.filter(
    ({ pilotId }) =>
      !seatOf(record, pilotId) && !connections.ofPilot(pilotId) && !record.kicked.includes(pilotId),
  );
