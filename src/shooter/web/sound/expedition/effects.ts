import { background, blast, type Effect, jingle, normal, vital } from '../effects.ts';

/** At most one in this many seconds. */
const every = (gap: number, effect: Effect): Effect => ({ ...effect, gap });

export const EXPEDITION_EFFECTS = {
  graze: every(0.09, normal(2, { wave: 'bandpass', hz: [4000, 9000], gain: 0.3, decay: 0.08 })),
  wallBroken: every(
    0.12,
    normal(
      2,
      { wave: 'lowpass', hz: [1800, 250], gain: 0.32, decay: 0.22 },
      { wave: 'bandpass', hz: 1300, gain: 0.2, delay: 0.05, decay: 0.06 },
    ),
  ),
  deflected: every(
    0.14,
    background(
      1,
      { wave: 'triangle', hz: [2900, 2500], gain: 0.1, decay: 0.1 },
      { wave: 'sine', hz: 4370, gain: 0.04, decay: 0.06 },
    ),
  ),
  ricochet: every(0.2, background(1, { wave: 'sine', hz: [1500, 2800], gain: 0.06, decay: 0.08 })),
  doorsUnlocked: vital(1, ...jingle('square', 196, 0.09, [0, 7, 12]), {
    wave: 'bandpass',
    hz: [300, 1500],
    gain: 0.35,
    delay: 0.2,
    attack: 0.1,
    decay: 0.5,
  }),
  rayWarning: every(
    0.6,
    vital(1, { wave: 'triangle', hz: [700, 2100], gain: 0.13, attack: 0.3, decay: 0.15 }),
  ),
  rayBurn: every(
    0.4,
    normal(
      2,
      { wave: 'sawtooth', hz: [112, 98], gain: 0.15, hold: 0.3, decay: 0.3, cutoff: 2400 },
      { wave: 'highpass', hz: 4200, gain: 0.08, hold: 0.3, decay: 0.3 },
    ),
  ),
  shell: every(
    0.15,
    normal(
      2,
      { wave: 'sine', hz: [190, 50], gain: 0.3, decay: 0.22 },
      { wave: 'lowpass', hz: [2200, 300], gain: 0.2, decay: 0.14 },
    ),
  ),
  bomb: every(
    0.25,
    background(2, { wave: 'sine', hz: [1700, 650], gain: 0.08, hold: 0.2, decay: 0.25 }),
  ),
  closeKill: every(0.12, normal(2, ...jingle('triangle', 1320, 0.03, [0, 7]))),
  formation: vital(1, ...jingle('triangle', 784, 0.05, [0, 4, 7, 12, 16])),
  rescue: vital(1, ...jingle('sine', 1568, 0.12, [0, 7, 12])),
  chainBroken: vital(1, ...jingle('sawtooth', 660, 0.07, [0, -3, -6, -13])),
  offer: vital(1, ...jingle('sine', 622, 0.11, [0, 7, 14, 19])),
  upgradeTaken: vital(2, ...jingle('square', 311, 0.06, [0, 7, 12, 16, 19, 24])),
  upgradeUsed: every(
    0.25,
    background(1, { wave: 'triangle', hz: [600, 1300], gain: 0.09, decay: 0.12 }),
  ),
  arc: every(0.2, background(1, { wave: 'sawtooth', hz: [3400, 500], gain: 0.08, decay: 0.1 })),
  burst: every(0.2, normal(1, ...blast(0.18, 0.25))),
  saved: vital(1, ...jingle('triangle', 523, 0.05, [12, 0, 7, 19])),
  podTurned: every(
    0.1,
    normal(
      1,
      { wave: 'triangle', hz: [380, 760], gain: 0.18, decay: 0.09 },
      { wave: 'square', hz: 190, gain: 0.12, delay: 0.07, decay: 0.05, cutoff: 1800 },
    ),
  ),
  gateEntered: normal(2, ...jingle('sine', 466, 0.06, [0, 12, 17])),
  gateChosen: vital(1, ...jingle('square', 466, 0.08, [0, 5, 12])),
  warp: vital(
    1,
    {
      wave: 'sawtooth',
      hz: [60, 1400],
      gain: 0.14,
      attack: 1.1,
      hold: 0.2,
      decay: 0.4,
      cutoff: [400, 6000],
    },
    { wave: 'bandpass', hz: [200, 6000], gain: 0.4, attack: 1.2, decay: 0.6 },
  ),
  arrival: normal(1, { wave: 'bandpass', hz: [4500, 250], gain: 0.35, attack: 0.03, decay: 0.9 }),
  partDestroyed: every(
    0.2,
    vital(2, ...blast(0.38, 0.7), {
      wave: 'square',
      hz: [310, 70],
      gain: 0.12,
      delay: 0.08,
      decay: 0.5,
      cutoff: 1600,
    }),
  ),
} satisfies Record<string, Effect>;
