// From a world to what the database and the results screen are told.
import { earnedInRun } from '../../../shooter/achievements.ts';
import { runFigures, toSeconds } from '../../../shooter/figures.ts';
import { type GameWorld, MAX_MATCH_TICKS } from '../../../shooter/sim/index.ts';
import { hashWorld } from '../../../shooter/wire/keyframe.ts';
import { encodeReplay, scoreOfRun } from '../../match/replay.ts';
import type { Flyer, MatchRecord, Results } from '../state/record.ts';
import { type MatchReport, runResult } from '../state/results.ts';

export const isRanked = ({
  setup,
  crew,
}: {
  setup: { speedPercent: number };
  crew: readonly Flyer[];
}): boolean => setup.speedPercent === 100 && crew.every((flyer) => !flyer.pilot.bot);

/** Every run that has been on the field, best first. */
export function runsOf(match: MatchRecord, world: GameWorld): Results['runs'] {
  const ships = [...world.ships, ...world.docked];
  const runs = match.crew.flatMap(({ pilot, playerId, skin }, run) => {
    const tally = ships.find((ship) => ship.run === run)?.tally;
    if (!tally) return [];
    const figures = runFigures(tally);
    const result = { ...figures, ranked: isRanked(match), achievements: earnedInRun(figures) };
    return {
      ...runResult.parse({ ...result, pilotId: pilot.id }),
      name: pilot.name,
      playerId,
      skin,
    };
  });
  return runs.sort((a, b) => b.score - a.score);
}

export function reportOf(
  match: MatchRecord,
  tick: number,
  details: Pick<MatchReport, 'mode' | 'finishedAt' | 'runs' | 'final' | 'replay'>,
): MatchReport {
  const { ruleset, speedPercent } = match.setup;
  return { matchId: match.id, ruleset, speedPercent, tick, ...details };
}

export function replayOf(
  { id, setup, crew }: MatchRecord,
  world: GameWorld,
  details: { mode: string; finishedAt: number; journal: Uint8Array },
): Uint8Array<ArrayBuffer> {
  return encodeReplay({
    ...details,
    matchId: id,
    setup,
    ticks: world.tick,
    hash: hashWorld(world),
    crew: crew.map(({ pilot }, run) => ({
      pilotId: pilot.id,
      bot: pilot.bot,
      score: scoreOfRun(world, run),
    })),
  });
}

export type Outcome = Omit<Results, 'mode' | 'standings' | 'announceBy'>;

export function outcomeOf(
  match: MatchRecord,
  world: GameWorld,
  ending: Results['ending'],
): Outcome {
  return {
    matchId: match.id,
    ending,
    survived: ending === 'defeat' && world.tick >= MAX_MATCH_TICKS,
    ranked: isRanked(match),
    wave: world.wave.number,
    duration: toSeconds(world.tick),
    runs: runsOf(match, world),
  };
}
