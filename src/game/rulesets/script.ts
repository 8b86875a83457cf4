// The words that a ruleset's waves are written in.
import type { Formation, Squad, WaveScript } from '../ruleset.ts';
import { seconds } from '../units.ts';

export function squad(second: number, size: number, kind: number, formation: Formation): Squad {
  return { at: seconds(second), kind, formation, size };
}

export function wave(...squads: Squad[]): WaveScript {
  return { squads };
}
