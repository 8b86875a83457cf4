import equal from 'fast-deep-equal';
import { broadcast, type RoomContext, send, spectators } from './context.ts';
import { roomChallenge, roomDetails } from './details.ts';
import { countPauseVotes } from './phases/pausing.ts';
import { RECORD_KEY, type RoomRecord } from './state/record.ts';
import { roomListing, roomOptions, roomState } from './views.ts';

const wantsPause = ({ phase, seats }: RoomRecord) =>
  phase === 'paused' || seats.some((seat) => seat.pauseVote);

/**
 * After each event, stores the record and tells everyone. It finds what is new by comparing with
 * what it last stored, so no edit can be left unsaved or unannounced.
 */
export class Publisher {
  private readonly room: RoomContext;
  private saved: RoomRecord;
  private revision = 0;
  /** As last sent. */
  private pauseState: object | null = null;

  constructor(room: RoomContext) {
    this.room = room;
    this.saved = structuredClone(room.record);
  }

  publish(now: number): void {
    const { record, connections, ports } = this.room;
    const before = this.saved;
    const changed = this.revision !== connections.revision || !equal(record, before);
    if (changed) {
      record.changedAt = now;
      ports.storage.put(RECORD_KEY, record);
      this.saved = structuredClone(record);
      this.revision = connections.revision;
    }
    this.sendState(changed);
    if (changed) this.updateDirectory(before);
    // A death changes who has a vote, and is no change to the record.
    if (wantsPause(record) || wantsPause(before)) this.sendVotes(changed);
  }

  private sendState(everyone: boolean): void {
    const { room } = this;
    if (!everyone && !room.connections.all.some(({ owedState }) => owedState)) return;
    const listeners = room.connections.joined().filter(({ owedState }) => everyone || owedState);
    for (const connection of room.connections.all) connection.owedState = false;
    const asking = listeners.filter(({ wantsDetails }) => wantsDetails);
    for (const listener of room.record.options.pinned ? asking : [])
      send(room, [listener], roomChallenge(room, listener.pilot?.id ?? ''));
    send(room, listeners, ...roomOptions(room), roomState(room, spectators(room)));
    send(room, asking, roomDetails(room));
  }

  private updateDirectory(before: RoomRecord): void {
    const { game, ports, record } = this.room;
    const listing = roomListing(this.room);
    if (!equal(listing, roomListing({ game, record: before }))) ports.list(record.code, listing);
    const occupied = record.seats.length > 0;
    if (occupied !== before.seats.length > 0) ports.occupy(record.code, occupied);
  }

  /** `repeat` is for someone who may have just joined. */
  private sendVotes(repeat: boolean): void {
    const { room } = this;
    if (!room.match) return;
    const payload = {
      paused: room.record.phase === 'paused',
      ...countPauseVotes(room, room.match),
    };
    // A room that has just woken does not know what it last sent, and nothing has changed since.
    this.pauseState ??= payload;
    if (repeat || !equal(payload, this.pauseState))
      broadcast(room, { type: 'PauseStateSync', payload });
    this.pauseState = payload;
  }
}
