import type { ClientMessageBody } from '../../protocol/index.ts';
import type { RoomView } from '../room-view.ts';

const START: ClientMessageBody = { type: 'StartGame', payload: {} };

/**
 * Keeps a program's Ready and Start until the room has acted on them. A person would press again,
 * but a program asks once: maybe while its link is down, or just before another's Ready arrives.
 */
export class LobbyRequests {
  private readonly send: (body: ClientMessageBody) => void;
  private ready: { body: ClientMessageBody; wanted: boolean; sent: boolean } | null = null;
  /** `lineup` is who was there, and who was ready, when Start was last sent. */
  private start: { lineup: string | null } | null = null;

  constructor(send: LobbyRequests['send']) {
    this.send = send;
  }

  askReady(body: ClientMessageBody, wanted: boolean): void {
    this.ready = { body, wanted, sent: false };
    if (!wanted) this.start = null;
  }

  askStart(): void {
    this.start = { lineup: null };
  }

  /** Call after each request, and whenever the view changes. */
  follow({ status, room, seat }: RoomView): void {
    const { ready, start } = this;
    if (status.state !== 'joined' || !room) {
      if (ready) ready.sent = false;
      if (start) start.lineup = null;
      return;
    }
    if (room.matchId) {
      this.ready = null;
      this.start = null;
      return;
    }
    const own = room.seats.find(({ playerId }) => playerId === seat);
    if (ready && !ready.sent) {
      ready.sent = true;
      this.send(ready.body);
    } else if (own?.ready === ready?.wanted) this.ready = null;

    if (!start) return;
    const others = room.seats.filter((other) => other !== own && !other.away);
    const lineup = others.map((other) => `${other.playerId} ${other.ready}`).join();
    const isWorthAsking = lineup !== start.lineup && others.every((other) => other.ready);
    // Anyone else is told why not, and the host of a public room sets its timer going.
    const asksAnyway = start.lineup === null && (!own?.host || room.public);
    if (isWorthAsking || asksAnyway) this.send(START);
    this.start = own?.host ? { lineup } : null;
  }
}
