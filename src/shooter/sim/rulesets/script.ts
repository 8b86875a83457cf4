// Helpers for writing a ruleset's waves and volleys.

import { seconds } from '../math/units.ts';
import type { Formation, Squad, WaveScript } from '../model/ruleset.ts';

export function squad(second: number, size: number, kind: number, formation: Formation): Squad {
  return { at: seconds(second), kind, formation, size };
}

export function wave(...squads: Squad[]): WaveScript {
  return { squads };
}

/** `count` angles, `spacing` apart, either side of the line of fire. */
export function spaced(count: number, spacing: number): number[] {
  return Array.from({ length: count }, (_, index) => (spacing * (2 * index + 1 - count)) >> 1);
}
