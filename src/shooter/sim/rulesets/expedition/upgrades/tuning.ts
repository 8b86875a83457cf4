// Changes to a pilot's rules that hulls and upgrades share.
import type { PilotRules } from '../../../expedition/content.ts';

type Beam = PilotRules['beams'][number];

export const withSpeed = (rules: PilotRules, speed: number): PilotRules => ({
  ...rules,
  ship: { ...rules.ship, speed },
});

export const withPod = (rules: PilotRules, changes: Partial<PilotRules['force']>): PilotRules => ({
  ...rules,
  force: { ...rules.force, ...changes },
});

export const withBeams = (
  rules: PilotRules,
  change: (beam: Beam) => Partial<Beam>,
): PilotRules => ({
  ...rules,
  beams: rules.beams.map((beam) => ({ ...beam, ...change(beam) })),
});
