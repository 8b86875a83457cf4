// From a world to what the database and the results screen are told.
import { type GameWorld, TICKS_PER_SECOND } from '../game/index.ts';
import type { MatchRecord, Results } from './record.ts';
import type { MatchReport } from './results.ts';

const toSeconds = (ticks: number) => Math.round(ticks / TICKS_PER_SECOND);

const isRanked = ({ setup, crew }: MatchRecord): boolean =>
  setup.speedPercent === 100 && crew.every((flyer) => !flyer.pilot.bot);

/** Every run that has been on the field, best first. */
export function runsOf(match: MatchRecord, world: GameWorld): Results['runs'] {
  const ships = [...world.ships, ...world.docked];
  const runs = match.crew.flatMap(({ pilot, playerId, skin }, run) => {
    const tally = ships.find((ship) => ship.run === run)?.tally;
    if (!tally) return [];
    const { score, wave, kills, deaths, bossKills, bestCombo } = tally;
    return {
      pilotId: pilot.id,
      name: pilot.name,
      playerId,
      skin,
      score,
      wave,
      kills,
      deaths,
      bossKills,
      bestCombo,
      duration: toSeconds(tally.ticksFlown),
      players: tally.teamSize,
      ranked: isRanked(match),
    };
  });
  return runs.sort((a, b) => b.score - a.score);
}

export function reportOf(
  match: MatchRecord,
  world: GameWorld,
  details: Pick<MatchReport, 'mode' | 'finishedAt' | 'runs'>,
): MatchReport {
  const { ruleset, speedPercent } = match.setup;
  return { matchId: match.id, ruleset, speedPercent, tick: world.tick, ...details };
}

export function resultsOf(
  match: MatchRecord,
  world: GameWorld,
  ending: Results['ending'],
  announceBy: number,
): Results {
  return {
    matchId: match.id,
    ending,
    ranked: isRanked(match),
    wave: world.wave.number,
    duration: toSeconds(world.tick),
    runs: runsOf(match, world),
    standings: [],
    announceBy,
  };
}
