import type { World } from '../game/game.ts';
import type { Bot, HostedGame } from '../game/hosted-game.ts';
import type { Payload } from '../protocol/index.ts';

/** What a game may add to the command. With no `bot`, its bots join and press nothing. */
export interface CliGame<W extends World = World> extends HostedGame<W> {
  readonly previous?: readonly CliGame[];
  /** The first line of the help. */
  readonly description?: string;
  /** What the help calls a skin. */
  readonly skinName?: string;
  /** The choices of `bot --skill`. The last is the default. */
  readonly skills?: readonly string[];
  bot?(world: W, seat: number, skill?: string): Bot<W>;
  /** How far a match got, in words that follow "Scored 100". */
  progress?(results: Payload<'MatchResults'>, recap: Payload<'MatchRecap'> | null): string;
}
