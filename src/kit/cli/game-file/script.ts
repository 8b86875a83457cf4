// A game file as one script, which can be run many times over, and the way back to its source.
import { SourceMap } from 'node:module';
import { runInThisContext } from 'node:vm';
import { assertGame } from '../../define/define-game.ts';
import type { GameDefinition } from '../../define/definition.ts';

export interface GameScript {
  /** The game's file, as messages name it. */
  readonly name: string;
  /** An expression that runs the modules, and gives a promise of the default export. */
  readonly code: string;
  /** Its `sources` are as messages name them, and empty for Edgewing's own files. */
  readonly map: string;
}

/** What stacks call the script. */
export const SCRIPT_NAME = 'edgewing-game';
/** The script's variable for the default export. */
export const EXPORT_NAME = '__defaultExport';

/** What a game logs would be lost among thousands of ticks, and would spoil the command's output. */
const SILENT_CONSOLE = 'new Proxy({}, { get: () => () => {} })';

const FRAME = new RegExp(`${SCRIPT_NAME}:(\\d+):(\\d+)`, 'g');

/** Turns places in a script into the author's, such as `game.ts:12`. */
export class Places {
  private readonly map: SourceMap;

  constructor(script: GameScript) {
    this.map = new SourceMap(JSON.parse(script.map));
  }

  /** Both count from 0. */
  at(line: number, column: number): string | undefined {
    const entry = this.map.findEntry(line, column);
    const isMapped = 'originalSource' in entry && entry.originalSource !== '';
    return isMapped ? `${entry.originalSource}:${entry.originalLine + 1}` : undefined;
  }

  /** The innermost call that the author wrote. */
  inStack(stack = ''): string | undefined {
    const places = [...stack.matchAll(FRAME)].flatMap(
      ([, line, column]) => this.at(Number(line) - 1, Number(column) - 1) ?? [],
    );
    return places.find((place) => !isInPackage(place)) ?? places[0];
  }

  ofError(error: unknown): string | undefined {
    return error instanceof Error ? this.inStack(error.stack) : undefined;
  }
}

export const isInPackage = (place: string): boolean => /(^|[\\/])node_modules[\\/]/.test(place);

/** What was thrown, as a sentence. */
export function thrownText(error: unknown): string {
  const isNamed = error instanceof Error && !['Error', 'GameError'].includes(error.name);
  const text = error instanceof Error && !isNamed ? error.message : String(error);
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

/** Runs the script afresh, so the result shares no module variable with an earlier one. */
export async function instantiate(script: GameScript, timeout?: number): Promise<GameDefinition> {
  const options = { filename: SCRIPT_NAME, timeout, displayErrors: false };
  const code = `((console) => ${script.code})(${SILENT_CONSOLE})`;
  const game: unknown = await runInThisContext(code, options);
  assertGame(game);
  return game;
}

export function loadFault(script: GameScript, error: unknown): string {
  const place = new Places(script).ofError(error) ?? script.name;
  return `${place}: The game does not load. ${thrownText(error)}`;
}
