import { type RoomContext, spectators, tellEveryone } from './context.ts';
import { RECORD_KEY } from './record.ts';
import { countPauseVotes } from './seats.ts';
import { roomListing, roomState } from './views.ts';

/** After each event, stores the record and tells everyone, if there is anything new. */
export class Publisher {
  private readonly room: RoomContext;
  /** Empty while nobody wants a pause. */
  private lastPauseState = '';
  private lastListing: string;
  private wasOccupied: boolean;

  constructor(room: RoomContext) {
    this.room = room;
    this.lastListing = JSON.stringify(roomListing(room.record));
    this.wasOccupied = room.record.seats.length > 0;
  }

  publish(now: number): void {
    const { room } = this;
    const { record, changed } = room;
    if (changed) {
      room.changed = false;
      record.changedAt = now;
      room.ports.storage.put(RECORD_KEY, record);
      tellEveryone(room, roomState(record, spectators(room)));
      this.list();
      this.tellOccupancy();
    }
    // A death changes who has a vote, and is no change to the record.
    if (changed || this.lastPauseState) this.tellVotes(changed);
  }

  private list(): void {
    const listing = roomListing(this.room.record);
    const text = JSON.stringify(listing);
    if (text !== this.lastListing) this.room.ports.list(this.room.record.code, listing);
    this.lastListing = text;
  }

  private tellOccupancy(): void {
    const { ports, record } = this.room;
    const occupied = record.seats.length > 0;
    if (occupied !== this.wasOccupied) ports.occupy(record.code, occupied);
    this.wasOccupied = occupied;
  }

  /** `repeat` is for someone who may have just joined. */
  private tellVotes(repeat: boolean): void {
    const { record, match } = this.room;
    if (!match) return;
    const paused = record.phase === 'paused';
    const { votes, voters } = countPauseVotes(record, match.runner.world);
    const state = paused || votes > 0 ? `${paused} ${votes}/${voters}` : '';
    if (state !== this.lastPauseState || (repeat && state)) {
      tellEveryone(this.room, { type: 'PauseStateSync', payload: { paused, votes, voters } });
    }
    this.lastPauseState = state;
  }
}
