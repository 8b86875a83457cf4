// What the HUD reads out of an expedition's world.
import { PIECE_WIDTH } from '../../../sim/expedition/cells.ts';
import { sectorsDone } from '../../../sim/expedition/pressure.ts';
import { isExpedition } from '../../../sim/expedition/systems.ts';
import { arenaScreen, type Terrain } from '../../../sim/expedition/terrain/terrain.ts';
import { type GameWorld, row, rulesetOf, Stage } from '../../../sim/index.ts';
import { shortName } from '../short-name.ts';

/** Nothing in another mode. */
export function expeditionOf({ setup, journey }: GameWorld): Terrain | undefined {
  const rules = rulesetOf(setup.ruleset);
  return journey && isExpedition(rules) ? { journey, content: rules.content } : undefined;
}

/** The names of this lap's sectors so far, and the percentage of the way to the last one's boss. */
export function routeOf(expedition: Terrain) {
  const { journey, content } = expedition;
  const legs = journey.route.slice(-1 - sectorsDone(expedition));
  const flown = journey.scroll / (arenaScreen(expedition) * PIECE_WIDTH);
  return {
    lap: journey.lap + 1,
    length: content.lapLength,
    names: legs.map(({ sector }) => shortName(row(content.sectors, sector).name)),
    percent: journey.stage === Stage.flight ? Math.floor(100 * flown) : 100,
  };
}

export const offersAnotherLap = ({ journey }: Terrain): boolean =>
  journey.stage === Stage.victory && journey.gates.length > 0;
