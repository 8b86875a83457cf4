// What an expedition's results tell beyond the scores.
import { type GameWorld, Stage } from './sim/index.ts';
import type { Payload } from './wire/protocol.ts';

export type Recap = Payload<'MatchRecap'>;

/** `pilotIds` are by run. Other modes have no recap. */
export function recapOf(world: GameWorld, pilotIds: readonly string[]): Recap | undefined {
  const { journey, ships, docked, setup } = world;
  if (!journey) return undefined;
  const pilots = [...ships, ...docked].flatMap(({ run, outfit, tally }) => {
    const pilotId = pilotIds[run];
    if (!outfit || pilotId === undefined) return [];
    const { hull, upgrades } = outfit.build;
    return { pilotId, hull, upgrades: [...upgrades], revives: tally.revives, ...outfit.feats };
  });
  const { boss, stage } = journey;
  return {
    ruleset: setup.ruleset,
    score: journey.score,
    wins: journey.wins,
    route: journey.route.map(({ sector, terms }) => ({ sector, terms })),
    reached: stage === Stage.flight ? 'flight' : stage === Stage.boss ? 'boss' : 'cleared',
    bossLeft: boss ? Math.ceil((100 * boss.health) / Math.max(1, boss.maxHealth)) : 0,
    pilots,
  };
}
