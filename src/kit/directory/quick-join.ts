// Finds a pilot a seat. Choosing a room and counting the seat as gone happen with no await between
// them, so pilots who ask together fill rooms one after another. The room then confirms the seat.

import { newRoomRequest, QUICK_JOIN_HOLD_MS, type Region } from '../api/rooms.ts';
import { newRoomCode } from '../api/text/codes.ts';
import type { Game, OptionValues } from '../game/game.ts';
import { withOptions } from '../game/options.ts';
import type { Directory, Entry } from './directory.ts';
import type { Ports } from './ports.ts';

/** After this many rooms have said no, the pilot gets a new one. */
const MAX_ROOMS_TRIED = 6;
const MAX_ROOMS_OPENED = 2;

export interface SeatRequest {
  readonly pilot: { readonly id: string; readonly name: string; readonly bot: boolean };
  readonly mode: string;
  /** The room's options must have these values. */
  readonly picks?: OptionValues;
  /** Pilots whom this one is never seated with, because one of the two has blocked the other. */
  readonly avoid: string[];
  /** Where the pilot is. Without it, a new room would be placed near the directory. */
  readonly region?: Region;
  /** Counts a new room against the caller's limit, and says whether it is within it. */
  mayOpen(): Promise<boolean>;
}

export type Placement = { code: string } | { refused: 'over_limit' | 'no_room' };

const CONTINENTS: Record<Region, string> = {
  wnam: 'NA',
  enam: 'NA',
  sam: 'SA',
  weur: 'EU',
  eeur: 'EU',
  me: 'AS',
  apac: 'AS',
  oc: 'OC',
  afr: 'AF',
};

const onSameContinent = ({ stored }: Entry, { region }: SeatRequest) =>
  !!region && !!stored.region && CONTINENTS[region] === CONTINENTS[stored.region];

export class QuickJoin {
  private readonly game: Game;
  private readonly ports: Ports;
  private readonly directory: Directory;
  private readonly searches = new Map<string, Promise<Placement>>();

  constructor(game: Game, ports: Ports, directory: Directory) {
    this.game = game;
    this.ports = ports;
    this.directory = directory;
  }

  /** A pilot who asks again before the answer gets the same answer. */
  place(request: SeatRequest): Promise<Placement> {
    const { id } = request.pilot;
    const search =
      this.searches.get(id) ?? this.search(request).finally(() => this.searches.delete(id));
    this.searches.set(id, search);
    return search;
  }

  private async search(request: SeatRequest): Promise<Placement> {
    // After a wake, a far room that has spoken must not win over a near one that has yet to be asked.
    const unheard = (entry: Entry) => !entry.listing && onSameContinent(entry, request);
    if (this.directory.all().some(unheard)) await this.directory.refresh();
    const tried = new Set<Entry>();
    let refreshed = false;
    while (tried.size < MAX_ROOMS_TRIED) {
      const entry = this.choose(request, tried);
      if (entry) {
        tried.add(entry);
        if (await this.hold(entry, request)) return { code: entry.code };
      } else if (refreshed) {
        break;
      } else {
        await Promise.all([this.directory.refresh(), ...this.pendingHolds(request)]);
        refreshed = true;
      }
    }
    return this.open(request);
  }

  /** A crew on another continent is better than none. */
  private choose(request: SeatRequest, tried: Set<Entry>): Entry | undefined {
    const promised = this.directory.all().filter((entry) => this.expects(entry, request.pilot.id));
    const open = this.directory.withSeats();
    const near = open.filter((entry) => onSameContinent(entry, request));
    return [...promised, ...near, ...open].find(
      (entry) => !tried.has(entry) && this.suits(entry, request),
    );
  }

  /**
   * A bot costs its crew their rank, so bots and people are kept apart. Whom a room has already is
   * for the room to say, but only the directory knows who else is asking for it.
   */
  private suits(
    { stored, listing, asking }: Entry,
    { pilot, mode, picks = {}, avoid }: SeatRequest,
  ): boolean {
    return (
      stored.forBots === pilot.bot &&
      !listing?.challenge &&
      !listing?.beat &&
      (listing?.mode ?? mode) === mode &&
      Object.entries(picks).every(
        ([name, value]) => (listing?.options?.[name] ?? value) === value,
      ) &&
      ![...asking.keys()].some((other) => avoid.includes(other))
    );
  }

  /** The answers that could free a seat, which are worth waiting for before opening a room. */
  private pendingHolds(request: SeatRequest): Promise<unknown>[] {
    return this.directory
      .all()
      .filter((entry) => entry.asking.size > 0 && this.suits(entry, request))
      .flatMap(({ asking }) => [...asking.values()]);
  }

  private expects({ stored }: Entry, pilotId: string): boolean {
    return stored.sent.some((each) => each.pilotId === pilotId && each.until > this.ports.now());
  }

  private hold(entry: Entry, request: SeatRequest): Promise<boolean> {
    const { id } = request.pilot;
    const { listing } = entry;
    const counted = listing !== null && !this.expects(entry, id);
    if (counted) entry.listing = { ...listing, freeSeats: listing.freeSeats - 1 };
    this.directory.markStale(entry);
    const settled = this.ask(entry, request).then(async (held) => {
      entry.asking.delete(id);
      this.noteSent(entry, id, held === true);
      if (held === false) await this.directory.refused(entry, counted);
      return held === true;
    });
    entry.asking.set(id, settled);
    return settled;
  }

  /** Null if the room gave no answer, in which case it may have kept the seat. */
  private async ask(
    { code, opening }: Entry,
    { pilot, avoid }: SeatRequest,
  ): Promise<boolean | null> {
    if (!(await (opening ?? true))) return null;
    return this.orNull(code, this.ports.rooms.hold(code, pilot.id, avoid));
  }

  private noteSent(entry: Entry, pilotId: string, sent: boolean): void {
    if (!sent && !this.expects(entry, pilotId)) return;
    const { stored } = entry;
    const now = this.ports.now();
    stored.sent = stored.sent.filter((each) => each.pilotId !== pilotId && each.until > now);
    if (sent) stored.sent.push({ pilotId, until: now + QUICK_JOIN_HOLD_MS });
    this.directory.save(entry);
  }

  private async open(request: SeatRequest): Promise<Placement> {
    let allowed: Promise<boolean> | undefined;
    for (let attempt = 0; attempt < MAX_ROOMS_OPENED; attempt++) {
      const code = newRoomCode(this.ports.random);
      if (this.directory.has(code)) continue;
      allowed ??= this.orFalse(code, request.mayOpen());
      if (await this.hold(this.announce(code, request, allowed), request)) return { code };
      if (!(await allowed)) return { refused: 'over_limit' };
    }
    return { refused: 'no_room' };
  }

  /** Enters a room before it exists, so that those who ask next wait for it. */
  private announce(
    code: string,
    { pilot, mode, picks, region }: SeatRequest,
    allowed: Promise<boolean>,
  ): Entry {
    const { name } = pilot;
    const options = {
      ...newRoomRequest(this.game).parse({ mode, public: true }),
      name,
      ...(picks && { picks }),
    };
    const { speedPercent } = options;
    const entry = this.directory.add(code, pilot.bot, region);
    const empty = {
      ...withOptions(this.game, mode, picks),
      players: 0,
      freeSeats: this.game.seats,
    };
    this.directory.hear(entry, { code, name, mode, phase: 'lobby', speedPercent, ...empty });
    entry.opening = allowed.then(async (may) => {
      const created =
        may && (await this.orFalse(code, this.ports.rooms.create(code, options, region)));
      entry.opening = undefined;
      if (!created) this.directory.remove(entry);
      return created;
    });
    return entry;
  }

  private async orFalse(room: string, call: Promise<boolean>): Promise<boolean> {
    return (await this.orNull(room, call)) ?? false;
  }

  private orNull(room: string, call: Promise<boolean>): Promise<boolean | null> {
    return call.catch((error) => {
      this.ports.log('quick_join_step_failed', { room, error: String(error) });
      return null;
    });
  }
}
