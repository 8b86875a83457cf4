// All that the kit's page knows of a game. Only `game` and `name` are needed.
import type { ComponentChildren } from 'preact';
import type { PilotStats } from '../../api/pilots.ts';
import type { Frame } from '../../client/index.ts';
import type { Game } from '../../game/game.ts';
import type { Bot } from '../../game/hosted-game.ts';
import type { Payload } from '../../protocol/index.ts';
import type { Feed } from './feed.ts';
import type { RecapProps } from './recap.ts';

/** `F` is the kit's frame, with whatever the game adds to it for drawing. */
export interface GamePage<F extends Frame = Frame> {
  readonly game: Game;
  readonly name: string;
  /** A mode that has no card goes by its id. */
  readonly modes?: Readonly<Record<string, ModeCard>>;
  /** Its own words for the kit's, all in lower case, as in `{ player: 'driver', play: 'race' }`. */
  readonly words?: Readonly<Record<string, string>>;
  /** Its players win or lose together. Otherwise the results name a winner. */
  readonly cooperative?: boolean;
  /** Its `HostedGame` has a `bot`, so the host can fill empty seats. */
  readonly hasBots?: boolean;
  /** It prompts for what the settings' `learnt` lacks, so they offer to repeat its prompts. */
  readonly hasLessons?: boolean;
  /** What a pilot can press, by the name that its key is stored under. */
  readonly actions?: Readonly<Record<string, Action>>;
  /** For a game with axes. Its actions' bits are then only what `pack` is given. */
  readonly analog?: Analog;
  /** Adds firing to the keys that are held. With it, the settings offer autofire. */
  autofire?(keys: number): number;
  /** The game's own figures in a table of runs. A narrow screen drops `detail` before `minor`. */
  readonly columns?: readonly {
    figure: string;
    heading: string;
    /** Its heading in the modes where it has another. */
    byMode?: Readonly<Record<string, string>>;
    class: 'minor' | 'detail';
  }[];
  readonly skinNames?: readonly string[];
  /** `skin` counts from 1. */
  Avatar?(props: { skin: number; colour: string }): ComponentChildren;
  Wordmark?(): ComponentChildren;
  /** Its own type for headlines and figures. */
  Lettering?(props: { text: string }): ComponentChildren;
  /** Behind every menu. */
  Backdrop?(): ComponentChildren;
  /** Under the wordmark on the home page. */
  Tagline?(): ComponentChildren;
  HowToPlay?(props: { mode: string }): ComponentChildren;
  seatColour?(seat: number, colourBlind: boolean): string;
  /** The nearest colour that text can have on the page. */
  legible?(colour: string): string;
  /** With it, the settings offer a palette for the colour-blind. */
  dangerColour?(colourBlind: boolean): string;
  readonly sound?: Sound<F>;
  /** The page of the older version that has this mode, for a room that plays it. */
  older?(mode: string): GamePage<F> | undefined;
  /** These are downloaded after the lobby is shown. */
  loadMatch?(): Promise<MatchParts<F>>;
  loadRecords?(): Promise<RecordParts>;
  /** Given the match's ruleset, so that one mode need not download another's pictures. */
  loadPlayfield?(ruleset: string | undefined): Promise<PlayfieldPart<F>>;
}

export interface ModeCard {
  readonly name: string;
  readonly description: string;
  /** Its picture, as the strokes of an SVG path in a square of 24 units. */
  readonly icon?: string;
  /** By skin, if they play differently in this mode. */
  readonly skins?: readonly { strength: string; cost: string }[];
}

export interface Action {
  readonly name: string;
  /** The bits of the input that it sets. */
  readonly keys: number;
  /** Its key until the pilot changes it, as a `KeyboardEvent.code`. */
  readonly code: string;
  /** An arrow key that always does it too. */
  readonly arrow?: string;
  /** The `Pad` buttons that do it. */
  readonly pad?: number;
}

/** Where the two sticks are pushed, each within a circle of radius 1. Right and down are positive. */
export type Sticks = Readonly<Record<'left' | 'right', { readonly x: number; readonly y: number }>>;

export interface Analog {
  /** Which sticks the game reads. Otherwise the left one is a d-pad, and the right one pings. */
  readonly left: boolean;
  readonly right: boolean;
  /** The input for the actions that are held and the sticks. */
  pack(held: number, sticks: Sticks): number;
}

export type Cue = 'click' | 'join' | 'ready' | 'count' | 'go' | 'chat' | 'ping' | 'achievement';

export interface Sound<F> {
  start(): void;
  cue(name: Cue): void;
  setScene(scene: 'menu' | 'match' | 'paused' | 'results'): void;
  hear(frame: F): void;
  /** Why there is no sound, as a sentence. */
  problem(): string | null;
}

export interface Playfield<F = Frame> {
  /** Draws one picture. `now` is in milliseconds, on the page's clock. */
  draw(frame: F, now: number): void;
  destroy(): void;
}

export interface PlayfieldOptions {
  readonly reducedMotion: boolean;
  readonly colourBlind: boolean;
  /** The name of whoever plays or played that run, if the page knows it. */
  readonly nameOfRun: (run: number) => string | undefined;
}

interface PlayfieldPart<F> {
  createPlayfield(host: HTMLElement, options: PlayfieldOptions): Promise<Playfield<F>>;
}

/** Something that has just happened. With a title it is a headline, and without one a short note. */
export interface Bulletin {
  title?: string;
  text?: string;
  /** A `chapter` stays long enough to read a line under it, and a `triumph` fills the field. */
  tone?: 'warning' | 'reward' | 'chapter' | 'triumph';
}

export interface HudPilot {
  playerId: number;
  name: string;
  wingman: boolean;
  /** Why the pilot is not playing, in a word or two. */
  absence?: string;
}

export interface ControlsProps<F> {
  /** False while a menu is open. */
  active: boolean;
  feed: Feed<F>;
  /** The keys of all devices together. */
  keys: { get(): number; subscribe(listener: (keys: number) => void): () => void };
  onTouch(keys: number, sticks?: Sticks): void;
}

/** A major chapter has a button on the timeline. */
export interface Chapter {
  readonly title: string;
  readonly major: boolean;
}

export type NameOf = (seat: number) => string;

/** What a match and a replay show around the playfield. */
export interface MatchParts<F extends Frame = Frame> {
  /** Gives a function that prepares each frame of a live match, as by hiding corrections. */
  liveFrames?(): { prepare(frame: Frame<F['next'], F['events'][number]>, now: number): F };
  replayFrame?(frame: Frame<F['next'], F['events'][number]>): F;
  /** These two share the bar above the field. */
  Crew?(props: { feed: Feed<F>; pilots: HudPilot[]; seat: number }): ComponentChildren;
  Gauges?(props: { feed: Feed<F> }): ComponentChildren;
  /** Fills the grid's `status` and `gear` areas. */
  Panels?(props: { feed: Feed<F> }): ComponentChildren;
  /** Touch controls and prompts, over the whole screen. */
  Controls?(props: ControlsProps<F>): ComponentChildren;
  /** Gives a reader for one viewing, which may remember what it has reported. */
  bulletins?(): { read(frame: F, nameOf: NameOf): (Bulletin | null)[] };
  /** What the pilot should do now. Tips are shown after it, where there is room. */
  advice?(frame: F, nameOf: NameOf): string;
  tips?(frame: F): string[];
  /** The headline when the world is over, if it is not the usual one. */
  ending?(world: F['next']): Bulletin | undefined;
  /** Where a seat's pings appear, as shares of the field. */
  locate?(world: F['next'], seat: number): { x: number; y: number } | undefined;
  /** As in `HostedGame`. */
  isDown?(world: F['next'], seat: number): boolean;
  /** Downloads `HostedGame`'s `bot` for that ruleset, to play the other seats of a replay that is taken over. */
  loadBot?(ruleset: string): Promise<{ bot?(world: F['next'], seat: number): Bot<F['next']> }>;
  /** The achievements that the seat's run has earned so far. */
  earned?(world: F['next'], seat: number): number[];
  /** The chapter that the tick just played begins, if any. */
  chapter?(world: F['next'], events: F['events']): Chapter | undefined;
}

/** Formatted figures, by label. */
type Labelled = Record<string, string>;

/** What the results and a profile show beside the score and the time. */
export interface RecordParts {
  /** By number. An emblem's strokes are an SVG path about the middle of a 64-unit plate. */
  readonly achievements?: readonly {
    name: string;
    description: string;
    emblem?: readonly [colour: string, strokes: string];
  }[];
  matchFigures?(results: Payload<'MatchResults'>): Labelled;
  /** For each run, in the same order. */
  describeRuns?(
    runs: Payload<'MatchResults'>['runs'],
  ): { figures: Labelled; title: string; reason: string }[];
  Recap?(props: RecapProps): ComponentChildren;
  /** The personal records that a pilot has just broken, apart from the score. */
  newRecords?(gameOver: Payload<'GameOver'>, mode: string): string[];
  describeStats?(stats: PilotStats): {
    bests: Labelled;
    totals: Labelled;
    chart?: { title: string; bars: Record<string, number> };
  };
}
