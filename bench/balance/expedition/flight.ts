// Flies one expedition with no room, and records what it came to.
import { Bot, type SkillName } from '../../../src/shooter/bots/index.ts';
import { isHarmful, PIECE_WIDTH } from '../../../src/shooter/sim/expedition/cells.ts';
import { isPilot } from '../../../src/shooter/sim/expedition/content.ts';
import { speciesOf } from '../../../src/shooter/sim/expedition/creatures/spawn.ts';
import { startLeg } from '../../../src/shooter/sim/expedition/route/stages.ts';
import { cellAtPoint, pieceAt } from '../../../src/shooter/sim/expedition/terrain/terrain.ts';
import {
  type Command,
  createWorld,
  type GameEvent,
  type GameWorld,
  type Journey,
  Key,
  NO_ID,
  PIXEL,
  Stage,
  shipAt,
  step,
  TICKS_PER_SECOND,
} from '../../../src/shooter/sim/index.ts';
import { createRng } from '../../../src/shooter/sim/math/random.ts';
import { EXPEDITION_1 } from '../../../src/shooter/sim/rulesets/expedition/index.ts';

export const { content } = EXPEDITION_1;

/** Flying without looking, with fire held. Lengths are in pixels. */
export interface Blind {
  readonly x: number;
  readonly y: number;
  /** Seconds for a sweep down and up again, or 0 to stay still. */
  readonly period: number;
}

export interface Plan {
  readonly seed: number;
  readonly pilot: SkillName | Blind;
  readonly crew: number;
  /** The first pilot's. Each of the others flies the next. */
  readonly hull: number;
  readonly difficulty: string;
  /** Starts in this sector, as far into the lap and as well equipped as it is usually met. */
  readonly sector?: number;
  /** Stops at the first boss's death. */
  readonly oneSector?: boolean;
}

export type Cause = 'shots' | 'beams' | 'bodies' | 'burns' | 'crushes';

/** A sector's flight, or its boss's fight. */
export interface Stretch {
  readonly sector: number;
  /** Its place in the route, from 0. */
  readonly leg: number;
  readonly boss: boolean;
  seconds: number;
  finished: boolean;
  deaths: number;
  points: number;
  readonly damage: Record<Cause, number>;
  /** The same, by the piece or the creature that did it. */
  readonly sources: Record<string, number>;
}

export interface Draft {
  readonly offered: readonly number[];
  readonly taken: number;
  /** The first leg that it was flown in. */
  readonly leg: number;
}

export interface Flight {
  readonly plan: Plan;
  won: boolean;
  bosses: number;
  seconds: number;
  /** When each boss fell. */
  readonly bossesAt: number[];
  score: number;
  readonly stretches: Stretch[];
  readonly drafts: Draft[];
  /** Each as its sector and its index there. */
  readonly pieces: string[];
}

function blindKeys({ x, y, period }: Blind, world: GameWorld, seat: number): number {
  const ship = shipAt(world, seat);
  if (!ship) return 0;
  const toward = (gap: number, less: number, more: number) =>
    Math.abs(gap) < 20 * PIXEL ? 0 : gap < 0 ? less : more;
  const across = toward(x * PIXEL - ship.x, Key.left, Key.right);
  const sweep = (world.tick / TICKS_PER_SECOND / period + 0.25) % 1 < 0.5 ? Key.down : Key.up;
  return Key.fire | across | (period > 0 ? sweep : toward(y * PIXEL - ship.y, Key.up, Key.down));
}

function skipTo(world: GameWorld, journey: Journey, sector: number): void {
  const done = sector === 0 ? 0 : sector === content.sectors.length - 1 ? content.lapLength - 1 : 2;
  const rules = EXPEDITION_1;
  journey.route = Array.from({ length: done }, () => ({ sector: 0, terms: 0 }));
  journey.drafts = done;
  world.enemies = [];
  const ctx = { world, journey, content, rules, baseRules: rules, time: 100, events: [] };
  startLeg(ctx, { sector, terms: 0 });
  const rng = createRng(world.setup.seed, 2000, 0);
  for (const { outfit, weaponLevels, weapon } of world.ships.filter(isPilot)) {
    const deck = [...content.upgrades.keys()];
    const upgrades = journey.route.slice(1).flatMap(() => deck.splice(rng(0, deck.length - 1), 1));
    outfit.build = { hull: outfit.build.hull, upgrades };
    outfit.meters = upgrades.map(() => 0);
    outfit.drafted = done;
    weaponLevels[weapon] = Math.min(done, rules.weaponLevels.length - 1);
  }
}

type Injury = Extract<GameEvent, { type: 'shipDamaged' }>;

function blame(world: GameWorld, journey: Journey, hit: Injury): [Cause, string] {
  const terrain = { journey, content };
  if (hit.causeId === NO_ID) {
    // A crushed ship has been moved to safety, so its place says nothing of what crushed it.
    const near = [-8, 8].flatMap((x) => [-8, 8].map((y) => [hit.x + x * PIXEL, hit.y + y * PIXEL]));
    const burnt = near.some(([x = 0, y = 0]) => isHarmful(cellAtPoint(terrain, x, y)));
    const { name } = pieceAt(terrain, Math.floor((journey.scroll + hit.x) / PIECE_WIDTH));
    return burnt ? ['burns', `burnt in ${name}`] : ['crushes', `crushed in ${name}`];
  }
  const enemy = world.enemies.find(({ id }) => id === hit.causeId);
  if (!enemy) return ['shots', 'shots'];
  const { id } = speciesOf(terrain, enemy);
  const casts = journey.rays.some((ray) => ray.id === enemy.id && ray.live);
  return casts ? ['beams', `${id}'s beam`] : ['bodies', `${id}'s body`];
}

function currentStretch({ stretches, pieces }: Flight, journey: Journey): Stretch {
  const leg = journey.route.length - 1;
  const boss = journey.stage !== Stage.flight;
  const last = stretches.at(-1);
  if (last?.leg === leg && last.boss === boss) return last;
  if (last) last.finished = true;
  const sector = journey.route[leg]?.sector ?? 0;
  if (!boss) pieces.push(...journey.pieces.map((piece) => `${sector}:${piece >> 1}`));
  const damage = { shots: 0, beams: 0, bodies: 0, burns: 0, crushes: 0 };
  const counts = { seconds: 0, deaths: 0, points: 0 };
  const stretch = { sector, leg, boss, finished: false, ...counts, damage, sources: {} };
  stretches.push(stretch);
  return stretch;
}

function record(flight: Flight, world: GameWorld, journey: Journey, events: GameEvent[]): void {
  const stretch = currentStretch(flight, journey);
  flight.seconds = world.tick / TICKS_PER_SECOND;
  if (!stretch.finished) stretch.seconds += 1 / TICKS_PER_SECOND;
  stretch.points += journey.score - flight.score;
  flight.score = journey.score;
  for (const event of events) {
    if (event.type === 'shipDied') stretch.deaths++;
    if (event.type === 'victory') flight.won = true;
    if (event.type === 'bossKilled') {
      stretch.finished = true;
      flight.bosses = flight.bossesAt.push(flight.seconds);
    }
    if (event.type !== 'shipDamaged') continue;
    const [cause, source] = blame(world, journey, event);
    stretch.damage[cause] += event.damage;
    stretch.sources[source] = (stretch.sources[source] ?? 0) + event.damage;
  }
}

export function fly(plan: Plan): Flight {
  const { seed, pilot, crew, hull, difficulty, sector, oneSector } = plan;
  const setup = { ruleset: EXPEDITION_1.id, seed, speedPercent: 100, options: { difficulty } };
  const world = createWorld(setup);
  const { journey } = world;
  if (!journey) throw new Error('An expedition has a journey');
  const lists = { bossesAt: [], stretches: [], drafts: [], pieces: [] };
  const flight: Flight = { plan, won: false, bosses: 0, seconds: 0, score: 0, ...lists };
  const seats = Array.from({ length: crew }, (_, run) => run + 1);
  const steers = seats.map((seat) => {
    if (typeof pilot !== 'string') return () => blindKeys(pilot, world, seat);
    const bot = new Bot({ seat, skill: pilot, seed });
    return () => bot.keys(world);
  });
  const skinOf = (seat: number) => 1 + ((hull + seat - 1) % content.hulls.length);
  step(
    world,
    seats.map((seat) => ({ type: 'join', seat, run: seat - 1, skin: skinOf(seat) })),
  );
  if (sector) skipTo(world, journey, sector);
  while (!world.over && !flight.won && !(oneSector && flight.bosses > 0)) {
    const entry: Command[] = [];
    for (const { seat, keys: held } of world.ships) {
      const keys = steers[seat - 1]?.() ?? 0;
      if (keys !== held) entry.push({ type: 'keys', seat, keys });
    }
    const offered = world.ships[0]?.outfit?.offer?.upgrades;
    const events = step(world, entry);
    record(flight, world, journey, events);
    for (const event of offered ? events : []) {
      if (event.type !== 'upgradeTaken' || event.seat !== 1 || !offered) continue;
      const leg = journey.route.length - (journey.stage === Stage.flight ? 1 : 0);
      flight.drafts.push({ offered, taken: event.upgrade, leg });
    }
  }
  return flight;
}
