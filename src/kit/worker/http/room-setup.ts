// What a new room plays: what its creator asks for, a challenge, or the seed of a match to beat.
import { type PinnedSetup, pinnedOptions, pinnedTo, type RoomOptions } from '../../api/rooms.ts';
import { defaultMode, hasMode, keepsRules, type OptionValues } from '../../game/game.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import { describePicks } from '../../game/options.ts';
import { replayHead } from '../../match/replay.ts';
import { Refusal } from './refusal.ts';
import { requireFlyable } from './typed-challenges.ts';
import { requirePicks } from './typed-options.ts';
import { requireMatch, requireReplay } from './typed-replays.ts';

interface Wish {
  readonly mode?: string;
  readonly options?: OptionValues;
  readonly speedPercent?: number;
  readonly challenge?: string;
  readonly beat?: string;
}

type Setup = Omit<RoomOptions, 'name' | 'public'>;

const setupOf = (pinned: PinnedSetup, speedPercent = 100) => ({
  ...pinnedOptions(pinned),
  speedPercent,
});

async function toBeat(db: D1Database, game: HostedGame, typed: string, now: number) {
  const match = await requireMatch(db, game, typed, 'match_not_found');
  const beat = match.matchId;
  if (match.challenge)
    return setupOf({ ...pinnedTo(await requireFlyable(db, game, match.challenge.id, now)), beat });
  const { mode, setup } = replayHead(await requireReplay(db, match));
  // At another speed the same seed is another match.
  const { speedPercent, ...start } = setup;
  return setupOf({ ...start, mode, beat }, speedPercent);
}

async function pinnedSetupFor(db: D1Database, game: HostedGame, wish: Wish, now: number) {
  const terms =
    wish.challenge === undefined ? null : await requireFlyable(db, game, wish.challenge, now);
  if (wish.beat === undefined) return terms && setupOf(pinnedTo(terms));
  const setup = await toBeat(db, game, wish.beat, now);
  if (!terms || terms.id === setup.pinned.challenge?.id) return setup;
  throw new Refusal('invalid_request', `The match to beat is not one of ${terms.name}.`);
}

function refuseConflict(game: HostedGame, wish: Wish, setup: ReturnType<typeof setupOf>): void {
  const { mode, speedPercent, pinned } = setup;
  const source = pinned.challenge ? 'This challenge' : 'The match to beat';
  const conflict = (fact: string, field: string) =>
    new Refusal('invalid_request', `${source} has ${fact}. Leave out ${field}, or give the same.`);
  if ((wish.mode ?? mode) !== mode) throw conflict(`the mode ${mode}`, 'mode');
  if ((wish.speedPercent ?? speedPercent) !== speedPercent)
    throw conflict(`a speed of ${speedPercent}%`, 'speedPercent');
  const picks = requirePicks(game, mode, Object.entries(wish.options ?? {})) ?? {};
  if (Object.entries(picks).some(([name, value]) => value !== pinned.options?.[name]))
    throw conflict(describePicks(game, mode, pinned.options).join(', ') || 'no options', 'options');
}

export async function requireSetup(
  db: D1Database,
  game: HostedGame,
  wish: Wish,
  now: number,
): Promise<Setup> {
  const setup = await pinnedSetupFor(db, game, wish, now);
  if (!setup) {
    const { mode = defaultMode(game), speedPercent = 100, options = {} } = wish;
    if (!hasMode(game, mode)) {
      const instead = `Use ${defaultMode(game)}, or give a challenge or a match to beat`;
      throw new Refusal('invalid_request', `The mode ${mode} is an older version. ${instead}.`);
    }
    const picks = requirePicks(game, mode, Object.entries(options));
    return { mode, speedPercent, ...(picks && { picks }) };
  }
  if (!keepsRules(game, setup.pinned))
    throw new Refusal(
      'rules_retired',
      'That was played under rules that this server no longer runs.',
    );
  refuseConflict(game, wish, setup);
  return setup;
}
