import { type Dice, diceFor, Purpose } from './random.ts';
import { type Ruleset, row, type Squad } from './ruleset.ts';
import { clamp, FIELD, GAME_SECOND, PIXEL } from './units.ts';
import type { Spawn } from './world.ts';

/** Squads keep this far from the top and bottom, where the HUD is. */
const MARGIN = 70 * PIXEL;

/** Every enemy of a wave, in order of entry. Nothing that happened in earlier waves changes it. */
export function planWave(rules: Ruleset, seed: number, wave: number, pilots: number): Spawn[] {
  const { script, loopFrom, largestSquad } = rules.waves;
  const lapLength = script.length - loopFrom + 1;
  const lap = Math.max(0, Math.floor((wave - loopFrom) / lapLength));
  const reinforcements = lap + Math.max(0, pilots - 1);
  const dice = diceFor(seed, Purpose.wave, wave);
  return row(script, wave - 1 - lap * lapLength)
    .flatMap((squad) =>
      planSquad(rules, squad, Math.min(largestSquad, squad.size + reinforcements), dice),
    )
    .sort((a, b) => a.at - b.at);
}

function planSquad(rules: Ruleset, squad: Squad, size: number, dice: Dice): Spawn[] {
  const { kind } = squad;
  const { speed, sway, firesEvery } = row(rules.enemies, kind);
  const weave = dice(0, 1) === 0 ? 1 : -1;
  const places = Array.from({ length: size }, (_, member) => squad.formation(member));
  const heights = places.map(({ below }) => below * weave * PIXEL);

  const top = MARGIN + sway;
  const bottom = FIELD.height - rules.enemySize.height - top;
  const highest = top - Math.min(...heights);
  const lowest = bottom - Math.max(...heights);
  // A squad too tall for the field overhangs it, and its outer members close up.
  const point = squad.centred
    ? (top + bottom) >> 1
    : dice(Math.min(highest, lowest), Math.max(highest, lowest));

  return places.map(({ behind, below }) => ({
    at: squad.at + (((behind * GAME_SECOND) / speed) | 0),
    kind,
    y: clamp(point + below * weave * PIXEL, top, bottom),
    weave,
    // Staggered, so that a squad does not fire as one.
    reload: dice(firesEvery >> 1, firesEvery + (firesEvery >> 1)),
    drop: -1,
  }));
}
