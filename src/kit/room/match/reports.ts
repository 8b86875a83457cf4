// From a world to what the database and the results screen are told.
import type { World } from '../../game/game.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import { bestFirst, isUnfinished } from '../../game/ranking.ts';
import { hashOf } from '../../match/checksum.ts';
import { encodeReplay, MAX_REPLAY_BYTES } from '../../match/replay.ts';
import type { MatchRecord, Participant, Results } from '../state/record.ts';
import type { Scores } from './journal-store.ts';
import { entrantsIn } from './rankings.ts';

export const isRanked = (match: {
  setup: { speedPercent: number };
  crew: readonly Participant[];
  rankings?: MatchRecord['rankings'];
}): boolean =>
  match.setup.speedPercent === 100 &&
  match.crew.every(({ pilot }) => !pilot.bot) &&
  (!match.rankings || entrantsIn(match.rankings).length > 0);

/** Every run that has been in the world, best first. */
function runsOf(game: HostedGame, match: MatchRecord, world: World): Results['runs'] {
  const runs = match.crew.flatMap(({ pilot, playerId, skin }, run) => {
    const figures = game.result(world, run);
    if (!figures) return [];
    const ranked = isRanked(match) && (!match.rankings || match.rankings[pilot.id] === 'ranked');
    const achievements = game.earnedInRun?.(world, run) ?? [];
    return {
      ...figures,
      ...(isUnfinished(game, world, run) ? { ranked: false, unfinished: true } : { ranked }),
      achievements,
      pilotId: pilot.id,
      name: pilot.name,
      playerId,
      skin,
    };
  });
  return runs.sort(bestFirst(game));
}

function recapOf(game: HostedGame, { crew }: MatchRecord, world: World) {
  const recap = game.recap?.(
    world,
    crew.map(({ pilot }) => pilot.id),
  );
  return recap && { recap };
}

export const scoresOf = (game: HostedGame, match: MatchRecord, world: World): Scores => ({
  tick: world.tick,
  tickRate: game.tickRate,
  hash: hashOf(game, world),
  summary: game.summary?.(world) ?? {},
  ...recapOf(game, match, world),
  runs: runsOf(game, match, world),
});

/** Null if the file would be too large to store. */
export function replayOf(
  game: HostedGame,
  { id, setup, crew }: MatchRecord,
  world: World,
  details: { mode: string; finishedAt: number; journal: Uint8Array },
): Uint8Array<ArrayBuffer> | null {
  const file = encodeReplay({
    ...details,
    matchId: id,
    setup,
    ticks: world.tick,
    hash: hashOf(game, world),
    crew: crew.map(({ pilot }, run) => ({
      pilotId: pilot.id,
      bot: pilot.bot,
      score: game.result(world, run)?.score ?? 0,
    })),
  });
  return file.length <= MAX_REPLAY_BYTES ? file : null;
}
