// What a game may add on the server. It stands apart from Game so that no page downloads it.
import type { MessageBody } from '../codec/codec.ts';
import type { Figures, Game, World, WorldEvent } from './game.ts';

/** Turns a world into keys, once a tick. It need not be deterministic, since its keys are journalled. */
export interface Bot<W extends World = World> {
  keys(world: W): number;
  /** What the next calls of `keys` will give, as far as it has decided. Clients predict with it. */
  readonly decided?: readonly number[];
}

/** A seat's keys, as a message of the game's own may change them. */
export interface SeatInput {
  /** One press and release. */
  tap(keys: number): void;
  /** Keeps keys down whatever later inputs say, or lets them go. */
  latch(keys: number, down: boolean): void;
}

/** Describes one match to clients that cannot run the game. It is given every tick while it lasts. */
export interface SnapshotStream<W extends World = World, E extends WorldEvent = WorldEvent> {
  /** What a listener who arrives now has missed. */
  initialMessages(world: W): MessageBody[];
  tick(world: W, events: readonly E[], lastInputSequence: (seat: number) => number): MessageBody[];
}

/**
 * Which of a run's figures are stored besides its score, duration and players, each by its name in
 * the game's `result`. All are whole numbers from 0.
 */
export interface StoredFigures {
  /**
   * How far a run got. Boards show it. For `lap`, a standing has `newBestLap`, and a profile `bestLap`,
   * which leaves out cooperative modes.
   */
  readonly progress?: string;
  /** Counts that add up over a career. Boards show the first, and a history the first two. */
  readonly totals?: readonly [string?, string?, string?];
  /** Stored with the run, and shown nowhere. */
  readonly extra?: string;
  /** A list with a count for each of up to 16 `kinds`, which adds up over a career. */
  readonly breakdown?: { readonly name: string; readonly kinds: readonly string[] };
}

/** A pilot's totals and bests, as their profile shows them. */
export type Career = Readonly<Record<string, number | Readonly<Record<string, number>>>>;

export interface HostedGame<W extends World = World, E extends WorldEvent = WorldEvent>
  extends Game<W, E> {
  readonly previous?: readonly HostedGame[];
  /**
   * For link previews and the API's description: its title, and what a pilot does, such as "race".
   * `bot` starts each wingman's name, and is "Bot" by default.
   */
  readonly words?: { readonly title: string; readonly verb: string; readonly bot?: string };
  /** Its author is trying it: players are shown its errors, and a new revision ends every match. */
  readonly dev?: boolean;
  /** Its matches simply finish: nobody is defeated by the end, or wins by lasting the hour. */
  readonly neutralEnding?: boolean;
  /** Its first tick, like every other, waits until someone is in it. */
  readonly neverStepsEmpty?: boolean;
  readonly figures?: StoredFigures;
  /** Figures about the match as a whole, for its results. */
  summary?(world: W): Figures;
  /** The payload of its own MatchRecap, for a match with more to tell. `pilotIds` are by run. */
  recap?(world: W, pilotIds: readonly string[]): Record<string, unknown> | undefined;
  /** A run's figures in the units that its messages use, where those differ from the stored ones. */
  sentFigures?(run: Readonly<Record<string, unknown>>): Figures;
  /** The numbers of the achievements that this run alone is enough for. */
  earnedInRun?(world: W, run: number): number[];
  /** The numbers of the achievements that a career is enough for. */
  earnedInCareer?(career: Career): number[];
  /** Whether the pilot in that seat is out of action for now, and so has no vote on a pause. */
  isDown?(world: W, seat: number): boolean;
  /**
   * Whether a run, which need not have joined yet, could still play from that seat. The room waits
   * for an absent pilot who is the last of whom this holds.
   */
  canPlay?(world: W, seat: number, run: number): boolean;
  /** With it, the host can fill empty seats with wingmen. */
  bot?(world: W, seat: number): Bot<W>;
  /** With it, thin clients can join. */
  readonly snapshots?: {
    supports(ruleset: string): boolean;
    open(): SnapshotStream<W, E>;
  };
  /** What each of the game's own messages to the room does. */
  readonly handlers?: Readonly<Record<string, (input: SeatInput, payload: unknown) => void>>;
}

export const wordsOf = (game: HostedGame) => game.words ?? { title: 'Edgewing', verb: 'play' };
