import { notify, type RoomContext } from './context.ts';
import type { Connection } from './sockets/connection.ts';
import type { Member, Seat } from './state/record.ts';

/** A message from a joined socket, with all that its handler needs to know. */
export interface Request {
  readonly room: RoomContext;
  readonly connection: Connection;
  readonly member: Member;
  /** A spectator has none. */
  readonly seat: Seat | undefined;
  readonly now: number;
  readonly timestamp: number;
}

/** Says why the request did nothing. The socket stays open. */
export function decline({ room, connection }: Request, text: string): void {
  notify(room, connection, text);
}
