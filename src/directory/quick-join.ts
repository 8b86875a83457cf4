// Finds a pilot a seat. Choosing a room and counting the seat as gone happen with no await between
// them, so pilots who ask together fill rooms one after another. The room then confirms the seat.
import { newRoomCode } from '../api/codes.ts';
import {
  type Mode,
  newRoomRequest,
  QUICK_JOIN_HOLD_MS,
  type Region,
  ROOM_SEATS,
} from '../api/rooms.ts';
import type { Directory, Entry } from './directory.ts';
import type { Ports } from './ports.ts';

/** After this many rooms have said no, the pilot gets a new one. */
const MAX_ROOMS_TRIED = 6;
const MAX_ROOMS_OPENED = 2;

export interface Seeker {
  readonly pilot: { readonly id: string; readonly name: string; readonly bot: boolean };
  readonly mode: Mode;
  /** Where a new room should be. Without it, the room would be placed near the directory. */
  readonly region?: Region;
  /** Counts a new room against the caller's limit, and says whether it is within it. */
  mayOpen(): Promise<boolean>;
}

export type Placement = { code: string } | { refused: 'over_limit' | 'no_room' };

export class QuickJoin {
  private readonly ports: Ports;
  private readonly directory: Directory;
  private readonly searches = new Map<string, Promise<Placement>>();

  constructor(ports: Ports, directory: Directory) {
    this.ports = ports;
    this.directory = directory;
  }

  /** A pilot who asks again before the answer gets the same answer. */
  place(seeker: Seeker): Promise<Placement> {
    const { id } = seeker.pilot;
    const search =
      this.searches.get(id) ?? this.search(seeker).finally(() => this.searches.delete(id));
    this.searches.set(id, search);
    return search;
  }

  private async search(seeker: Seeker): Promise<Placement> {
    const tried = new Set<Entry>();
    let refreshed = false;
    while (tried.size < MAX_ROOMS_TRIED) {
      const entry = this.choose(seeker, tried);
      if (entry) {
        tried.add(entry);
        if (await this.hold(entry, seeker)) return { code: entry.code };
      } else if (refreshed) {
        break;
      } else {
        await this.directory.refresh();
        refreshed = true;
      }
    }
    return this.open(seeker);
  }

  /** A bot costs its crew their rank, so bots and people are kept apart. */
  private choose({ pilot, mode }: Seeker, tried: Set<Entry>): Entry | undefined {
    const promised = this.directory.all().filter((entry) => this.expects(entry, pilot.id));
    return [...promised, ...this.directory.withSeats()].find(
      (entry) =>
        !tried.has(entry) &&
        entry.kept.forBots === pilot.bot &&
        (entry.listing?.mode ?? mode) === mode,
    );
  }

  private expects({ kept }: Entry, pilotId: string): boolean {
    return kept.sent.some((each) => each.pilotId === pilotId && each.until > this.ports.now());
  }

  private async hold(entry: Entry, { pilot }: Seeker): Promise<boolean> {
    const { code, listing, kept } = entry;
    if (listing && !this.expects(entry, pilot.id)) {
      entry.listing = { ...listing, freeSeats: listing.freeSeats - 1 };
    }
    this.directory.doubt(entry);
    entry.asking++;
    const exists = await (entry.opening ?? true);
    const held = exists && (await this.orNo(code, this.ports.rooms.hold(code, pilot.id)));
    entry.asking--;
    if (!held) return false;

    const now = this.ports.now();
    kept.sent = kept.sent.filter(({ pilotId, until }) => pilotId !== pilot.id && until > now);
    kept.sent.push({ pilotId: pilot.id, until: now + QUICK_JOIN_HOLD_MS });
    this.directory.save(entry);
    return true;
  }

  private async open(seeker: Seeker): Promise<Placement> {
    let allowed: Promise<boolean> | undefined;
    for (let attempt = 0; attempt < MAX_ROOMS_OPENED; attempt++) {
      const code = newRoomCode(this.ports.random);
      if (this.directory.has(code)) continue;
      allowed ??= this.orNo(code, seeker.mayOpen());
      if (await this.hold(this.announce(code, seeker, allowed), seeker)) return { code };
      if (!(await allowed)) return { refused: 'over_limit' };
    }
    return { refused: 'no_room' };
  }

  /** Enters a room before it exists, so that the next three to ask wait for it. */
  private announce(
    code: string,
    { pilot, mode, region }: Seeker,
    allowed: Promise<boolean>,
  ): Entry {
    const { name } = pilot;
    const options = { ...newRoomRequest.parse({ mode, public: true }), name };
    const { speedPercent } = options;
    const entry = this.directory.add(code, pilot.bot);
    const empty = { players: 0, freeSeats: ROOM_SEATS };
    this.directory.hear(entry, { code, name, mode, phase: 'lobby', speedPercent, ...empty });
    entry.opening = allowed.then(async (may) => {
      const created =
        may && (await this.orNo(code, this.ports.rooms.create(code, options, region)));
      entry.opening = undefined;
      if (!created) this.directory.remove(entry);
      return created;
    });
    return entry;
  }

  private orNo(room: string, call: Promise<boolean>): Promise<boolean> {
    return call.catch((error) => {
      this.ports.log('quick_join_step_failed', { room, error: String(error) });
      return false;
    });
  }
}
