import type { GameScript } from '../../game-file/script.ts';
import type { CheckOptions, Report } from '../report.ts';

/** What the child process reads from its standard input, as JSON. */
export interface Job extends CheckOptions {
  readonly script: GameScript;
}

/** What it writes to its standard output. */
export interface Outcome extends Report {
  /** The `view` of each version that has one. */
  readonly views?: string[];
}
