import { TURN } from '../../math/angles.ts';
import { FIELD, PIXEL, percent } from '../../math/units.ts';
import { enemyId, minionId, NO_ID } from '../../model/ids.ts';
import { NO_DROP } from '../../model/kinds.ts';
import { row } from '../../model/ruleset.ts';
import type { Enemy } from '../../model/world.ts';
import { CELL, COLUMNS, isSolid, PIECE_WIDTH } from '../cells.ts';
import type { Context, Creature, Placement, Species } from '../content.ts';
import { PIECE_SLOTS } from '../terrain/piece.ts';
import { columnX, drawnCell, flipRow, pieceAt } from '../terrain/terrain.ts';

/** A marker sends its creatures when it is this far off the screen, so that none is seen to appear. */
export const LEAD = 2 * CELL;
/** Those from behind start this far off, which gives the picture time to warn of them. */
const BEHIND = 260 * PIXEL;
const SMALLEST_FORMATION = 3;

export const speciesOf = ({ content }: Pick<Context, 'content'>, { kind }: Enemy): Species =>
  row(content.species, kind);

export interface Birth {
  /** Its centre. */
  readonly x: number;
  readonly y: number;
  readonly weave?: number;
  readonly heading?: number;
  readonly member?: number;
  readonly aim?: number;
}

interface Origin {
  readonly id: number;
  readonly squad: number;
  readonly part: boolean;
  readonly minion: boolean;
  /** Of the species', as a percentage. */
  readonly health: number;
}

export function spawn(ctx: Context, species: Species, birth: Birth, origin: Origin): Creature {
  const kind = ctx.content.species.indexOf(species);
  if (kind < 0) throw new RangeError(`No species lists ${species.id} among its summons`);
  const { width, height } = species;
  const { x, y, weave = 1, heading = -1, member = 0 } = birth;
  const health = Math.max(1, percent(species.health, origin.health));
  const creature = {
    x: x - (width >> 1),
    y: y - (height >> 1),
    dx: 0,
    dy: 0,
    width,
    height,
    id: origin.id,
    kind,
    health,
    age: 0,
    weave,
    reload: 0,
    shots: 0,
    minion: origin.minion,
    drop: species.drop ?? NO_DROP,
    brain: {
      squad: origin.squad,
      member,
      part: origin.part,
      maxHealth: health,
      heading,
      homeX: x,
      homeY: y,
      state: 0,
      timer: 0,
      aim: birth.aim ?? (heading < 0 ? TURN / 2 : 0),
      warning: 0,
      armoured: species.armoured ?? false,
      stunned: 0,
      hitBy: 0,
    },
  };
  ctx.world.enemies.push(creature);
  return creature;
}

/** These ids come round again in a long fight, while the boss's parts still have the first ones. */
export function nextSummonedId({ world, journey }: Context): number {
  for (let tries = world.enemies.length; ; tries--) {
    const id = minionId(world.wave.number, journey.summoned++);
    if (tries === 0 || !world.enemies.some((enemy) => enemy.id === id)) return id;
  }
}

/** For a creature's script. What a boss summons gives no points, so that a long fight gains nothing. */
export function summon(ctx: Context, species: Species, birth: Birth): Creature | undefined {
  const { world, rules, journey } = ctx;
  if (world.enemies.length >= rules.caps.enemies) return undefined;
  const { health } = world.wave.pressure;
  const minion = journey.boss !== null;
  const id = nextSummonedId(ctx);
  return spawn(ctx, species, birth, { id, squad: NO_ID, part: false, minion, health });
}

function place(ctx: Context, screen: number, placement: Placement): void {
  const { world, journey } = ctx;
  const { species, count = 1, formation, behind, crew = 1, slot } = placement;
  if (world.ships.length < crew && crew > 1) return;
  const column = screen * COLUMNS + placement.column;
  const cellRow = flipRow(ctx, screen, placement.row);
  const hangs = species.grounded
    ? isSolid(drawnCell(ctx, column, cellRow - 1)) && !isSolid(drawnCell(ctx, column, cellRow + 1))
    : cellRow !== placement.row;
  const weave = hangs ? -1 : 1;
  const heading = behind ? 1 : -1;
  const x = behind ? -BEHIND : columnX(ctx, column) + CELL / 2;
  const y =
    cellRow * CELL + CELL / 2 + (species.grounded ? weave * ((CELL - species.height) >> 1) : 0);
  const first = enemyId(world.wave.number, screen * PIECE_SLOTS + slot);
  const squad = count >= SMALLEST_FORMATION ? first : NO_ID;
  if (squad !== NO_ID) journey.squads.push({ id: squad, size: count, left: count });
  for (let member = 0; member < count; member++) {
    const at = formation?.(member) ?? { behind: 90 * member, below: 0 };
    const id = enemyId(world.wave.number, screen * PIECE_SLOTS + slot + member);
    const birth = {
      x: x - heading * at.behind * PIXEL,
      y: y + weave * at.below * PIXEL,
      weave,
      heading,
      member,
    };
    const { health } = world.wave.pressure;
    spawn(ctx, species, birth, { id, squad, part: false, minion: false, health });
  }
}

/** Sends the creatures of each marker that the latest scroll has brought near. */
export function spawnDue(ctx: Context): void {
  const { scroll, scrolled } = ctx.journey;
  const reach = scroll + FIELD.width + LEAD;
  // A sector starts with its first screen in view, so that screen's markers are all due at once.
  const passed = scroll === scrolled ? -1 : reach - scrolled;
  for (
    let screen = (Math.max(0, passed) / PIECE_WIDTH) | 0;
    screen * PIECE_WIDTH <= reach;
    screen++
  ) {
    for (const placement of pieceAt(ctx, screen).placements) {
      const at = screen * PIECE_WIDTH + placement.column * CELL;
      if (at > passed && at <= reach) place(ctx, screen, placement);
    }
  }
}
