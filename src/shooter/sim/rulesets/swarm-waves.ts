import { EnemyKind } from '../model/kinds.ts';
import type { Formation, Squad, WaveScript } from '../model/ruleset.ts';
import { arrowhead, block, ribbon, wall } from './formations.ts';
import { squad } from './script.ts';

const { basic, tracker, zigzag, fast, bomber, powArmour } = EnemyKind;

/** A fleet's kind and shape, and how many ships it has at full strength. */
type Fleet = readonly [kind: number, formation: Formation, size: number];

const PHALANX: Fleet = [basic, block(5), 110];
const SPEAR: Fleet = [basic, arrowhead, 100];
const SHOAL: Fleet = [zigzag, block(3), 72];
const STREAM: Fleet = [fast, ribbon, 70];
const HUNTERS: Fleet = [tracker, block(2), 24];
const BATTERY: Fleet = [bomber, wall, 8];

/** Each wave sends one of these rows, a fleet every two seconds. */
const LINEUPS: readonly (readonly Fleet[])[] = [
  [PHALANX, SPEAR, PHALANX, SPEAR, PHALANX],
  [SPEAR, SHOAL, PHALANX, SHOAL, PHALANX, SPEAR],
  [PHALANX, BATTERY, SPEAR, PHALANX, SHOAL, BATTERY, SPEAR],
  [STREAM, PHALANX, STREAM, SPEAR, BATTERY, PHALANX, STREAM],
  [SPEAR, HUNTERS, PHALANX, BATTERY, SHOAL, PHALANX, STREAM],
];

const WAVES = 30;
/** Fleets grow from a fifth of their strength to all of it by this wave, and then on more slowly. */
const FULL_STRENGTH_WAVE = 9;

function strength(wave: number): number {
  const beyond = wave - FULL_STRENGTH_WAVE;
  return 100 + beyond * (beyond < 0 ? 10 : 5);
}

function wave(number: number): WaveScript {
  const fleets = LINEUPS[(number - 1) % LINEUPS.length] ?? [];
  const squads = fleets.map(
    ([kind, formation, size], index): Squad => ({
      ...squad(2 * index, Math.ceil((size * strength(number)) / 100), kind, formation),
      // The very first fleet comes straight at the seats.
      centred: number === 1 && index === 0,
    }),
  );
  return { squads: [...squads, squad(1, 2, powArmour, wall)] };
}

export const SWARM_WAVES = Array.from({ length: WAVES }, (_, index) => wave(index + 1));
