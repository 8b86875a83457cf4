// A sector's course: its pieces, its boss, a rest with the draft and the gates, and the warp to the next.
import { FIELD, GAME_SECOND, MAX_HEALTH, seconds, travel } from '../../math/units.ts';
import { bossId } from '../../model/ids.ts';
import { HOME, type Leg, Stage } from '../../model/journey.ts';
import { row } from '../../model/ruleset.ts';
import { launch } from '../../ships/ships.ts';
import { CELL, COLUMNS, PIECE_WIDTH } from '../cells.ts';
import { type Context, isCreature, isPilot } from '../content.ts';
import { spawnBoss, vitalHealth } from '../creatures/boss.ts';
import { spawnDue } from '../creatures/spawn.ts';
import { destroyCreature } from '../crew/attacks.ts';
import { contextOf } from '../loadout.ts';
import { pressureOf, sectorsDone, termsOf } from '../pressure.ts';
import { awardBonus, POINTS } from '../score.ts';
import { arenaScreen, BROKEN_COLUMNS, columnAt, sectorOf } from '../terrain/terrain.ts';
import { openGates, updateGates } from './gates.ts';
import { planPieces } from './planning.ts';

/** The boss is announced this far before the screen is all arena. */
const WARNING_DISTANCE = 8 * CELL;
/** From the boss's death, which every client has heard of before the offers can be touched. */
const DRAFT_AT = seconds(2);
const GATES_AT = { [Stage.rest]: seconds(4), [Stage.victory]: seconds(7) };
export const WARP_TIME = seconds(1.5);
/** For each second of the boss's patience that is left. */
const SPEED_BONUS = 200;

function enter({ journey }: Context, stage: number): void {
  journey.stage = stage;
  journey.clock = 0;
}

export function startLeg(ctx: Context, leg: Leg): void {
  const { world, journey, content } = ctx;
  journey.route = [...journey.route, { sector: leg.sector, terms: leg.terms }];
  journey.lap = journey.wins;
  journey.pieces = planPieces(
    row(content.sectors, leg.sector),
    world.setup.seed,
    journey.route.length,
  );
  journey.broken = new Array<number>(BROKEN_COLUMNS).fill(0);
  journey.gates = [];
  journey.squads = [];
  Object.assign(journey, {
    scroll: 0,
    scrolled: 0,
    unlocked: 0,
    summoned: 0,
    rescues: 0,
    chosen: -1,
  });
  enter(ctx, Stage.flight);
  world.wave.number = journey.route.length;
  world.wave.pressure = pressureOf(ctx);
  const { lives = 0, repairs } = termsOf(ctx);
  world.lives += lives;
  if (lives > 0) ctx.events.push({ type: 'lifeGained' });
  for (const ship of world.ships.filter(({ health }) => health > 0)) {
    if (repairs) ship.health = MAX_HEALTH;
    // The first screen's creatures appear wherever the ships happen to be.
    ship.shield = Math.max(ship.shield, ctx.rules.ship.entryShield);
  }
}

function scroll(ctx: Context): void {
  const { world, journey } = ctx;
  const { sector, terms } = row(journey.route, journey.route.length - 1);
  if (journey.scroll === 0) {
    ctx.events.push({ type: 'sectorStarted', id: world.wave.number, sector, terms });
  }
  journey.scrolled = Math.max(1, travel(sectorOf(ctx).speed, ctx.time));
  journey.scroll += journey.scrolled;
  // Well past the right edge, where nothing can have been broken yet.
  journey.broken[(columnAt(ctx, FIELD.width) + COLUMNS / 2) % BROKEN_COLUMNS] = 0;
}

function fly(ctx: Context): void {
  const { journey, events } = ctx;
  spawnDue(ctx);
  const left = arenaScreen(ctx) * PIECE_WIDTH - journey.scroll;
  if (left <= WARNING_DISTANCE && left + journey.scrolled > WARNING_DISTANCE) {
    events.push({ type: 'bossWarning', kind: row(journey.route, journey.route.length - 1).sector });
  }
  if (left > 0) return;
  enter(ctx, Stage.boss);
  spawnBoss(ctx);
}

/** Its fire and its minions go with it, and every wreck flies again. */
function fight(ctx: Context): void {
  const { world, journey, content, events } = ctx;
  const { boss } = journey;
  if (boss) boss.health = vitalHealth(ctx);
  if (!boss || boss.health > 0) return;
  const place = { id: bossId(world.wave.number), x: boss.x, y: boss.y };
  const kind = row(journey.route, journey.route.length - 1).sector;
  events.push({ type: 'bossKilled', ...place, kind, seat: 0, points: 0 });
  const spare = (Math.max(0, content.pressure.rage.after - boss.age) / GAME_SECOND) | 0;
  awardBonus(ctx, 'sector', POINTS.sector * (sectorsDone(ctx) + 1) + SPEED_BONUS * spare, place);
  for (const enemy of world.enemies.filter(isCreature))
    if (enemy.health > 0) destroyCreature(ctx, enemy);
  world.enemyMissiles = [];
  world.bossesBeaten++;
  journey.boss = null;
  for (const pilot of world.ships.filter(isPilot)) {
    pilot.tally.bossKills++;
    if (pilot.health === 0) launch(contextOf(ctx, pilot), pilot);
  }
  const won = sectorsDone(ctx) + 1 === content.lapLength;
  enter(ctx, won ? Stage.victory : Stage.rest);
  if (!won) return;
  journey.wins++;
  events.push({ type: 'victory', id: journey.wins });
  awardBonus(ctx, 'victory', POINTS.life * (world.lives + 1), place);
}

function rest(ctx: Context, gatesAt: number): void {
  const { world, journey, time, events } = ctx;
  const passes = (moment: number) => journey.clock >= moment && journey.clock - time < moment;
  // After a victory, the upgrade waits until the crew has chosen to go on.
  if (passes(DRAFT_AT) && journey.stage === Stage.rest)
    journey.drafts += 1 + (termsOf(ctx).drafts ?? 0);
  if (passes(gatesAt)) openGates(ctx);
  if (journey.gates.length === 0 || !updateGates(ctx)) return;
  const { sector, terms } = row(journey.gates, journey.chosen);
  events.push({ type: 'gateChosen', id: world.wave.number, sector, terms });
  if (journey.stage === Stage.victory && sector !== HOME) journey.drafts++;
  enter(ctx, Stage.warp);
}

function warp(ctx: Context): void {
  const { world, journey } = ctx;
  if (journey.clock < WARP_TIME) return;
  const gate = row(journey.gates, journey.chosen);
  if (gate.sector === HOME) world.over = true;
  else startLeg(ctx, gate);
}

/** Whether an offer may appear, or stay: from the boss's death until the next sector's walls come near. */
export const isCalm = ({ journey }: Context): boolean =>
  journey.stage > Stage.boss || (journey.stage === Stage.flight && journey.scroll < 12 * CELL);

export function advanceJourney(ctx: Context): void {
  const { world, journey } = ctx;
  journey.clock += ctx.time;
  if (journey.stage === Stage.warp) warp(ctx);
  scroll(ctx);
  world.wave.pressure = pressureOf(ctx);
  if (journey.stage === Stage.flight) fly(ctx);
  else if (journey.stage === Stage.boss) fight(ctx);
  else if (journey.stage === Stage.rest || journey.stage === Stage.victory) {
    rest(ctx, GATES_AT[journey.stage]);
  }
}
