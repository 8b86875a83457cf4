// One tick of an expedition, and how a ruleset is made from its content.
import type { GameEvent } from '../model/events.ts';
import { type Journey, Stage } from '../model/journey.ts';
import { DIFFICULTIES } from '../model/kinds.ts';
import { type Ruleset, row } from '../model/ruleset.ts';
import type { GameWorld } from '../model/world.ts';
import { updatePowerUps } from '../ships/power-ups.ts';
import { moveMissiles } from '../weapons/missiles.ts';
import {
  type Content,
  type Context,
  type ExpeditionRuleset,
  isPilot,
  type Sector,
  type Species,
} from './content.ts';
import { pruneCreatures, updateCreatures } from './creatures/update.ts';
import { updateDraft } from './crew/draft.ts';
import { flyShips } from './crew/flying.ts';
import { resolveHazards } from './crew/hazards.ts';
import { resolveShots } from './crew/shots.ts';
import { fitsContent } from './fits.ts';
import { eachHook } from './loadout.ts';
import { difficultyOf } from './pressure.ts';
import { OPENING } from './route/planning.ts';
import { advanceJourney, isCalm, startLeg } from './route/stages.ts';
import { drainChain, multiplierOf } from './score.ts';
import { entranceOf } from './terrain/terrain.ts';

function newJourney(difficulty: number): Journey {
  return {
    difficulty,
    lap: 0,
    wins: 0,
    route: [],
    stage: Stage.flight,
    clock: 0,
    pieces: [],
    scroll: 0,
    scrolled: 0,
    broken: [],
    unlocked: 0,
    squads: [],
    rays: [],
    boss: null,
    summoned: 0,
    gates: [],
    voteTime: 0,
    chosen: -1,
    drafts: 0,
    score: 0,
    chain: 0,
    chainGrace: 0,
    rescues: 0,
  };
}

function update(ctx: Context): void {
  const { world, journey } = ctx;
  advanceJourney(ctx);
  flyShips(ctx);
  const pilots = world.ships.filter(isPilot);
  for (const pilot of pilots) {
    updateDraft(ctx, pilot, isCalm(ctx));
    eachHook(ctx, pilot, 'onFlight', (hook, use) => {
      for (const missile of world.missiles) if (missile.seat === pilot.seat) hook(use, missile);
    });
  }
  updateCreatures(ctx);
  moveMissiles(ctx);
  updatePowerUps(ctx);
  resolveShots(ctx);
  resolveHazards(ctx);
  pruneCreatures(ctx);
  drainChain(ctx);
  for (const { tally } of pilots) {
    tally.score = journey.score;
    tally.bestCombo = Math.max(tally.bestCombo, 100 * multiplierOf(journey));
  }
}

/** Every species that the sectors can send, in the order first named. */
export function speciesIn(sectors: readonly Sector[]): Species[] {
  const found = new Set(
    sectors
      .flatMap((sector) => [
        ...[...entranceOf(sector), ...sector.pieces].flatMap(({ placements }) => placements),
        ...sector.boss.parts,
      ])
      .map(({ species }) => species),
  );
  for (const species of found) for (const summoned of species.summons ?? []) found.add(summoned);
  return [...found];
}

export function expeditionRuleset(shared: Ruleset, content: Content): ExpeditionRuleset {
  function contextFor(world: GameWorld, journey: Journey, events: GameEvent[]): Context {
    const time = world.setup.speedPercent;
    return { world, rules, time, events, journey, content, baseRules: rules };
  }
  const rules: ExpeditionRuleset = {
    ...shared,
    content,
    systems: {
      start(world) {
        const names: readonly unknown[] = DIFFICULTIES;
        const picked = names.indexOf(world.setup.options?.difficulty);
        world.journey = newJourney(picked < 0 ? DIFFICULTIES.indexOf('normal') : picked);
        const ctx = contextFor(world, world.journey, []);
        world.lives = row(difficultyOf(ctx).lives, 0);
        startLeg(ctx, OPENING);
      },
      update(world, events) {
        if (world.journey) update(contextFor(world, world.journey, events));
      },
      fits: (world) => fitsContent(content, world),
      optionsOf: ({ journey }) => ({ difficulty: row(DIFFICULTIES, journey?.difficulty ?? 0) }),
    },
  };
  return rules;
}

export const isExpedition = (rules: Ruleset): rules is ExpeditionRuleset => 'content' in rules;
