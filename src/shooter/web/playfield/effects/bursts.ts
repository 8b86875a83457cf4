/** A handful of particles thrown from one point. */
export interface Emitter {
  readonly look: 'glow' | 'flare' | 'spark' | 'shockwave' | 'shard' | 'fireball';
  readonly ms: number;
  /** The scale at birth and at death. */
  readonly size: readonly [number, number];
  readonly count?: number;
  /** The farthest that one flies, in field pixels. */
  readonly reach?: number;
  /** The longest that one waits before it shows. */
  readonly delayMs?: number;
  /** Takes the colour of whatever caused it. */
  readonly tinted?: boolean;
}

export const BURSTS = {
  hit: [
    { look: 'flare', ms: 130, size: [0.9, 0.4] },
    { look: 'spark', ms: 280, size: [0.8, 0.3], count: 6, reach: 70, tinted: true },
  ],
  enemyMuzzle: [{ look: 'glow', ms: 160, size: [1.2, 0.5], tinted: true }],
  kill: [
    { look: 'fireball', ms: 480, size: [1.3, 1.6] },
    { look: 'fireball', ms: 380, size: [0.5, 0.8], count: 2, reach: 64, delayMs: 130 },
    { look: 'shard', ms: 750, size: [1.2, 0.6], count: 6, reach: 140, tinted: true },
    { look: 'glow', ms: 300, size: [3, 3.6], tinted: true },
    { look: 'flare', ms: 150, size: [2.6, 1.2], tinted: true },
    { look: 'shockwave', ms: 300, size: [0.3, 1.8], tinted: true },
    { look: 'spark', ms: 480, size: [1.2, 0.3], count: 12, reach: 170, tinted: true },
  ],
  /** A kill in a crowd, where there are dozens a second. */
  pop: [
    { look: 'fireball', ms: 360, size: [0.6, 0.85] },
    { look: 'glow', ms: 220, size: [1.6, 2], tinted: true },
    { look: 'shard', ms: 520, size: [0.9, 0.4], count: 2, reach: 90, tinted: true },
    { look: 'spark', ms: 340, size: [0.9, 0.3], count: 3, reach: 110, tinted: true },
  ],
  scratch: [{ look: 'spark', ms: 200, size: [0.7, 0.2], count: 2, reach: 50, tinted: true }],
  damage: [
    { look: 'glow', ms: 260, size: [3, 2], tinted: true },
    { look: 'fireball', ms: 300, size: [0.35, 0.55], reach: 24 },
    { look: 'spark', ms: 400, size: [1.1, 0.3], count: 12, reach: 120, tinted: true },
  ],
  death: [
    { look: 'fireball', ms: 700, size: [1.6, 2.2] },
    { look: 'fireball', ms: 520, size: [0.6, 1.1], count: 6, reach: 130, delayMs: 380 },
    { look: 'shard', ms: 1300, size: [1.5, 0.8], count: 14, reach: 260 },
    { look: 'flare', ms: 320, size: [7, 2], tinted: true },
    { look: 'shockwave', ms: 650, size: [0.4, 3.8], tinted: true },
    { look: 'spark', ms: 800, size: [1.9, 0.4], count: 28, reach: 340, tinted: true },
  ],
  arrival: [
    { look: 'shockwave', ms: 420, size: [2.4, 0.6], tinted: true },
    { look: 'flare', ms: 380, size: [4, 0.6], tinted: true },
  ],
  blocked: [
    { look: 'shockwave', ms: 200, size: [0.15, 0.6] },
    { look: 'spark', ms: 240, size: [0.7, 0.2], count: 5, reach: 56, tinted: true },
  ],
  charged: [
    { look: 'shockwave', ms: 300, size: [0.3, 1.5], tinted: true },
    { look: 'flare', ms: 220, size: [2.4, 0.6] },
  ],
  beam: [
    { look: 'glow', ms: 320, size: [4.5, 2], tinted: true },
    { look: 'flare', ms: 260, size: [4.5, 1], tinted: true },
    { look: 'shockwave', ms: 380, size: [0.3, 2.2], tinted: true },
    { look: 'spark', ms: 420, size: [1.4, 0.3], count: 12, reach: 170, tinted: true },
  ],
  clasp: [
    { look: 'shockwave', ms: 240, size: [1.1, 0.3], tinted: true },
    { look: 'flare', ms: 180, size: [1.6, 0.5] },
  ],
  pickup: [
    { look: 'glow', ms: 380, size: [3.4, 2], tinted: true },
    { look: 'shockwave', ms: 380, size: [0.4, 1.7], tinted: true },
    { look: 'flare', ms: 520, size: [0.5, 0.1], count: 9, reach: 110, tinted: true },
  ],
  ember: [{ look: 'spark', ms: 520, size: [0.5, 0.2], reach: 56, tinted: true }],
} as const satisfies Record<string, readonly Emitter[]>;
