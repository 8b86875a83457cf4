import { createRng, type Rng, RngStream } from '../math/random.ts';
import { clamp, FIELD, GAME_SECOND, PIXEL } from '../math/units.ts';
import { NO_DROP } from '../model/kinds.ts';
import { type Ruleset, row, type Squad, type WaveScript } from '../model/ruleset.ts';
import type { GameWorld, Pressure, Spawn } from '../model/world.ts';

/** Squads keep this far from the top and bottom, where the HUD is. */
const MARGIN = 70 * PIXEL;

/** A stage is this many waves, the last of them a boss. */
export const STAGE_WAVES = 10;
const STAGES = 3;

/** Stages finished before a wave, counting on through the laps. */
function stagesBefore(wave: number): number {
  return (Math.max(0, wave - 1) / STAGE_WAVES) | 0;
}

/** From 0 to 2, and then round again. */
export function stageOf(world: GameWorld): number {
  return stagesBefore(world.wave.number) % STAGES;
}

export function scriptOf({ waves: { script } }: Ruleset, wave: number): WaveScript {
  return row(script, Math.max(0, wave - 1) % script.length);
}

function lapsBefore(rules: Ruleset, wave: number): number {
  return ((wave - 1) / rules.waves.script.length) | 0;
}

export function pressureOf(rules: Ruleset, wave: number, pilots: number): Pressure {
  const { base, perStage, perLap, perPilot, most } = rules.pressure;
  const sum = (part: keyof Pressure) =>
    Math.min(
      most[part],
      base[part] +
        perStage[part] * stagesBefore(wave) +
        perLap[part] * lapsBefore(rules, wave) +
        perPilot[part] * Math.max(0, pilots - 1),
    );
  return { health: sum('health'), fireRate: sum('fireRate'), shotSpeed: sum('shotSpeed') };
}

/** Every enemy of a wave, in order of entry. Nothing that happened in earlier waves changes it. */
export function planWave(rules: Ruleset, seed: number, wave: number, pilots: number): Spawn[] {
  const reinforcements = lapsBefore(rules, wave) + Math.max(0, pilots - 1);
  const rng = createRng(seed, RngStream.wave, wave);
  const sizeOf = ({ size }: Squad) => Math.min(rules.waves.largestSquad, size + reinforcements);
  return scriptOf(rules, wave)
    .squads.flatMap((squad) => planSquad(rules, squad, sizeOf(squad), rng))
    .sort((a, b) => a.at - b.at);
}

function planSquad(rules: Ruleset, squad: Squad, size: number, rng: Rng): Spawn[] {
  const { kind, carriers = 0 } = squad;
  const { speed, sway, firesEvery, carrier } = row(rules.enemies, kind);
  const weave = rng(0, 1) === 0 ? 1 : -1;
  const places = Array.from({ length: size }, (_, member) => squad.formation(member));
  const heights = places.map(({ below }) => below * weave * PIXEL);

  const top = MARGIN + sway;
  const bottom = FIELD.height - rules.enemySize.height - top;
  const highest = top - Math.min(...heights);
  const lowest = bottom - Math.max(...heights);
  // If a squad is too tall for the field, its outer members are clamped to it.
  const point = squad.centred
    ? (top + bottom) >> 1
    : rng(Math.min(highest, lowest), Math.max(highest, lowest));

  return places.map(({ behind, below }, member) => ({
    at: squad.at + (((behind * GAME_SECOND) / speed) | 0),
    kind,
    y: clamp(point + below * weave * PIXEL, top, bottom),
    weave,
    // Staggered, so that a squad does not fire all at once.
    reload: rng(firesEvery >> 1, firesEvery + (firesEvery >> 1)),
    drop: rollDrop(rules, rng, carrier || member < carriers),
  }));
}

function rollDrop(rules: Ruleset, rng: Rng, certain: boolean): number {
  const { dropPercent, bag } = rules.powerUps;
  return certain || rng(1, 100) <= dropPercent ? row(bag, rng(0, bag.length - 1)) : NO_DROP;
}
