// How hard the enemies are: by difficulty, progress, crew and the terms of the leg.
import { GAME_SECOND, percent } from '../math/units.ts';
import { row } from '../model/ruleset.ts';
import type { GameWorld, Pressure } from '../model/world.ts';
import type { Context, Difficulty, Terms } from './content.ts';

export const difficultyOf = ({ content, journey }: Context): Difficulty =>
  row(content.difficulties, journey.difficulty);

export const termsOf = ({ content, journey: { route } }: Context): Terms =>
  row(content.terms, row(route, route.length - 1).terms);

/** Sectors finished in this lap. */
export const sectorsDone = ({ content, journey }: Pick<Context, 'content' | 'journey'>): number =>
  (journey.route.length - 1) % content.lapLength;

/** The row of a table that has one for each size of crew. */
export const forCrew = <Row>({ ships }: GameWorld, table: readonly Row[]): Row =>
  row(table, Math.max(0, ships.length - 1));

/** Of any damage to ships, as a percentage. A new lap starts from half of the rise of the one before. */
export function damageScale(ctx: Context): number {
  const { world, content, journey } = ctx;
  const steps = sectorsDone(ctx) + journey.lap * (content.lapLength >> 1);
  return percent(
    difficultyOf(ctx).damage,
    100 + steps * forCrew(world, content.pressure.damageRise),
  );
}

export function isEnraged({ content, journey: { boss } }: Pick<Context, 'content' | 'journey'>) {
  return boss !== null && boss.age > content.pressure.rage.after;
}

function rageOf({ content, journey }: Context): number {
  const { after, rise, most } = content.pressure.rage;
  const overtime = Math.max(0, (journey.boss?.age ?? 0) - after);
  return Math.min(most, ((rise * overtime) / GAME_SECOND) | 0);
}

export function pressureOf(ctx: Context): Pressure {
  const { perSector, perLap, byCrew } = ctx.content.pressure;
  const of = (part: keyof Pressure, more = 0) => {
    const own = difficultyOf(ctx).pressure[part] + (termsOf(ctx).pressure?.[part] ?? 0) + more;
    const rises = perSector[part] * sectorsDone(ctx) + perLap[part] * ctx.journey.lap;
    return Math.min(1000, percent(own + rises, forCrew(ctx.world, byCrew)[part]));
  };
  return {
    health: of('health'),
    fireRate: of('fireRate', rageOf(ctx)),
    shotSpeed: of('shotSpeed'),
  };
}
