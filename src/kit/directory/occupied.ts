// The rooms in which someone has a seat, public or not. Only an operator asks, so they stay in
// storage, and a wake costs nothing for them.
import type { Ports, Rooms, Table } from './ports.ts';

/** A room's word that it has emptied can be lost, so one not heard of for this long is asked. */
export const DOUBTED_AFTER_MS = 3_600_000;
const CHECKS_PER_READ = 32;

export interface OccupiedPorts extends Pick<Ports, 'now' | 'log'> {
  readonly rooms: Pick<Rooms, 'occupied'>;
  /** When each room was last known to have a pilot. */
  readonly storage: Table<number>;
}

export class Occupied {
  private readonly ports: OccupiedPorts;

  constructor(ports: OccupiedPorts) {
    this.ports = ports;
  }

  note(code: string, occupied: boolean): void {
    if (occupied) this.ports.storage.put(code, this.ports.now());
    else this.ports.storage.delete(code);
  }

  async codes(): Promise<string[]> {
    const { storage, now } = this.ports;
    const doubtful = [...storage.list()]
      .filter(([, heardAt]) => heardAt <= now() - DOUBTED_AFTER_MS)
      .sort(([, a], [, b]) => a - b)
      .slice(0, CHECKS_PER_READ);
    await Promise.all(doubtful.map(([code]) => this.check(code)));
    return Array.from(storage.list(), ([code]) => code);
  }

  private check(code: string): Promise<void> {
    return this.ports.rooms.occupied(code).then(
      (occupied) => this.note(code, occupied),
      (error) => this.ports.log('room_check_failed', { room: code, error: String(error) }),
    );
  }
}
