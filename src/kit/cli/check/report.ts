/** What the check played of one version of a game. */
export interface Summary {
  readonly id: string;
  matches: number;
  /** How many of them the game itself ended. */
  ended: number;
  ticks: number;
  longestTicks: number;
  largestBytes: number;
  /** The median of a sample of steps. */
  stepMs: number;
  /** For each axis, the number of steps from 0 to 1 that it is rounded to. */
  readonly axes: Readonly<Record<string, number>>;
}

/** Each fault and warning is one line for the game's author. A game with no fault is fit to host. */
export interface Report {
  readonly faults: string[];
  readonly warnings: string[];
  /** The current version first. */
  readonly played: Summary[];
}

export interface CheckOptions {
  /** About a second, in place of a few. */
  readonly quick?: boolean;
  readonly seed?: number;
  /** How many short matches to play. The long ones come on top. */
  readonly matches?: number;
}
