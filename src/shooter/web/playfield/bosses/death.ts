import { TURN } from '../../art/index.ts';
import { BURSTS, type Emitter } from '../effects/bursts.ts';
import type { Point } from '../interpolation.ts';
import type { Pose } from './rig.ts';

const CHAIN_MS = 2200;
const BREAK_UP_MS = 1500;
const BLAST_GAP_MS = 110;

export const BLAST: readonly Emitter[] = [
  { look: 'fireball', ms: 560, size: [1, 1.7] },
  { look: 'fireball', ms: 420, size: [0.5, 0.9], count: 2, reach: 80, delayMs: 160 },
  { look: 'shard', ms: 900, size: [1.6, 0.8], count: 3, reach: 220 },
  { look: 'spark', ms: 500, size: [1.5, 0.3], count: 5, reach: 200, tinted: true },
];

export const FINALE: readonly Emitter[] = [
  { look: 'fireball', ms: 1100, size: [3, 4.4] },
  { look: 'fireball', ms: 800, size: [1.2, 2.3], count: 14, reach: 340, delayMs: 600 },
  { look: 'flare', ms: 700, size: [18, 4], tinted: true },
  { look: 'shockwave', ms: 1000, size: [1, 11], tinted: true },
  { look: 'shockwave', ms: 1400, size: [0.5, 7] },
  { look: 'shard', ms: 1800, size: [2.6, 1], count: 30, reach: 700 },
  { look: 'spark', ms: 1300, size: [3.4, 0.6], count: 50, reach: 900, tinted: true },
];

/** Armour blown off as a boss enters its next phase. */
export const RUPTURE: readonly Emitter[] = [
  ...BURSTS.death,
  { look: 'shockwave', ms: 700, size: [1, 6.5], tinted: true },
];

export const SMOULDER: readonly Emitter[] = [
  { look: 'fireball', ms: 520, size: [0.25, 0.55], reach: 40 },
  { look: 'spark', ms: 600, size: [0.8, 0.2], count: 3, reach: 110, tinted: true },
];

/** A point somewhere on a boss, up to `reach` from its centre. */
export function somewhereOn({ x, y }: Pose, reach: number) {
  const angle = Math.random() * TURN;
  const distance = reach * Math.sqrt(Math.random());
  return { x: x + Math.cos(angle) * distance * 0.7, y: y + Math.sin(angle) * distance };
}

/**
 * A boss's end: blasts run inwards over it while it sinks and whitens, then it flies apart.
 * The function returned gives its pose at each moment, and nothing once it is gone.
 */
export function startDeath(
  last: Pose,
  began: number,
  burst: (emitters: readonly Emitter[], at: Point, shakeBy: number, now: number) => void,
): (now: number) => Pose | undefined {
  let blastAt = began;
  let burstApart = false;
  return (now) => {
    const chain = Math.min(1, (now - began) / CHAIN_MS);
    const breakUp = Math.max(0, (now - began - CHAIN_MS) / BREAK_UP_MS);
    if (breakUp >= 1) return undefined;
    const [x, y] = [last.x + chain * 24, last.y + chain * chain * 36];
    const pose = {
      ...last,
      x,
      y,
      breakUp,
      time: last.time + chain * 3,
      heat: chain,
      windUp: chain,
    };
    if (chain < 1 && now >= blastAt) {
      blastAt = now + BLAST_GAP_MS;
      burst(BLAST, somewhereOn(pose, 280 - chain * 180), 5, now);
    } else if (chain === 1 && !burstApart) {
      burstApart = true;
      burst(FINALE, pose, 26, now);
    }
    return pose;
  };
}
