import { ratioOf, type Tone } from './tone.ts';

/** When the mix is full, the lower priorities are dropped first. */
export type Priority = 'background' | 'normal' | 'vital';

export interface Effect {
  readonly tones: readonly Tone[];
  readonly priority: Priority;
  /** How many may play at once. */
  readonly voices: number;
  /** The least time from one to the next, in seconds, for one that would otherwise nag. */
  readonly gap?: number;
}

export const background = (voices: number, ...tones: Tone[]): Effect => ({
  priority: 'background',
  voices,
  tones,
});
export const normal = (voices: number, ...tones: Tone[]): Effect => ({
  priority: 'normal',
  voices,
  tones,
});
export const vital = (voices: number, ...tones: Tone[]): Effect => ({
  priority: 'vital',
  voices,
  tones,
});

/** A run of notes `gap` seconds apart, in semitones above `hz`. The last one rings on. */
export function jingle(wave: Tone['wave'], hz: number, gap: number, semitones: number[]): Tone[] {
  return semitones.map((semitone, index) => ({
    wave,
    hz: hz * ratioOf(semitone),
    gain: wave === 'square' || wave === 'sawtooth' ? 0.16 : 0.24,
    delay: index * gap,
    hold: gap / 2,
    decay: index === semitones.length - 1 ? gap * 5 : gap * 2,
    cutoff: 5000,
  }));
}

/** A burst of noise over a falling thump. */
export function blast(gain: number, decay: number, delay = 0): Tone[] {
  return [
    { wave: 'lowpass', hz: [5000, 180], gain, delay, hold: decay / 8, decay },
    { wave: 'sine', hz: [150, 35], gain: gain * 0.8, delay, decay: decay * 0.8 },
  ];
}

/** One rise of the siren, on two horns a tritone apart. */
function siren(delay: number): Tone[] {
  const horn = {
    wave: 'sawtooth',
    delay,
    attack: 0.06,
    hold: 0.5,
    decay: 0.3,
    cutoff: 2200,
  } as const;
  return [
    { ...horn, hz: [330, 520], gain: 0.15 },
    { ...horn, hz: [233, 368], gain: 0.12 },
  ];
}

const WEAPONS = {
  standard: normal(3, { wave: 'square', hz: [1100, 260], gain: 0.11, decay: 0.13, cutoff: 4000 }),
  spread: normal(
    3,
    { wave: 'sawtooth', hz: [620, 170], gain: 0.12, decay: 0.16, cutoff: 3500 },
    { wave: 'bandpass', hz: [3000, 900], gain: 0.2, decay: 0.11 },
  ),
  laser: normal(
    3,
    { wave: 'sawtooth', hz: [2400, 700], gain: 0.08, decay: 0.17, cutoff: 6000 },
    { wave: 'sine', hz: [1250, 1100], gain: 0.08, decay: 0.15 },
  ),
  missile: normal(
    3,
    { wave: 'bandpass', hz: [400, 2600], gain: 0.3, attack: 0.04, decay: 0.35 },
    { wave: 'triangle', hz: [210, 80], gain: 0.2, decay: 0.14 },
  ),
  podShot: background(2, { wave: 'triangle', hz: [1700, 800], gain: 0.07, decay: 0.07 }),
  beam: vital(
    2,
    { wave: 'sawtooth', hz: [900, 70], gain: 0.25, hold: 0.15, decay: 0.6, cutoff: [7000, 500] },
    { wave: 'square', hz: [455, 45], gain: 0.15, hold: 0.15, decay: 0.6, cutoff: 1500 },
    { wave: 'bandpass', hz: [5000, 400], gain: 0.45, hold: 0.1, decay: 0.6 },
  ),
  chargeLevel: normal(2, ...jingle('sine', 880, 0.04, [0, 12])),
  weaponChanged: normal(2, ...jingle('square', 440, 0.035, [0, 7])),
  forceAttached: normal(
    1,
    { wave: 'square', hz: [180, 90], gain: 0.18, decay: 0.12, cutoff: 1800 },
    { wave: 'triangle', hz: 1320, gain: 0.16, delay: 0.05, decay: 0.2 },
  ),
  forceLaunched: normal(1, {
    wave: 'sawtooth',
    hz: [160, 1100],
    gain: 0.16,
    hold: 0.1,
    decay: 0.2,
    cutoff: 2500,
  }),
  forceRecalled: normal(1, {
    wave: 'triangle',
    hz: [1100, 220],
    gain: 0.22,
    attack: 0.08,
    decay: 0.3,
  }),
  shotBlocked: background(
    2,
    { wave: 'sine', hz: 2350, gain: 0.1, decay: 0.12 },
    { wave: 'sine', hz: 3310, gain: 0.06, decay: 0.08 },
  ),
};

const ENEMIES = {
  bolt: background(2, { wave: 'triangle', hz: [340, 620], gain: 0.1, decay: 0.12 }),
  orb: background(2, { wave: 'sine', hz: [520, 190], gain: 0.14, decay: 0.2 }),
  laserLink: normal(3, {
    wave: 'sawtooth',
    hz: [150, 140],
    gain: 0.08,
    hold: 0.06,
    decay: 0.1,
    cutoff: 2800,
  }),
  hit: background(2, { wave: 'bandpass', hz: [2600, 1400], gain: 0.3, decay: 0.06 }),
  bossHit: background(2, { wave: 'square', hz: [240, 130], gain: 0.1, decay: 0.08, cutoff: 2200 }),
  kill: normal(4, ...blast(0.26, 0.3), {
    wave: 'triangle',
    hz: 440,
    gain: 0.2,
    delay: 0.02,
    decay: 0.25,
  }),
  bossWarning: vital(1, ...siren(0), ...siren(0.9), ...siren(1.8)),
  signalShots: vital(1, ...jingle('square', 740, 0.11, [0, 0, 6])),
  signalLaser: vital(1, {
    wave: 'sawtooth',
    hz: [300, 2600],
    gain: 0.28,
    attack: 0.5,
    hold: 0.2,
    decay: 0.2,
    cutoff: 4000,
  }),
  signalDash: vital(1, {
    wave: 'sawtooth',
    hz: [55, 240],
    gain: 0.26,
    attack: 0.3,
    hold: 0.3,
    decay: 0.2,
    cutoff: [500, 2500],
  }),
  signalMinions: vital(1, ...jingle('triangle', 370, 0.08, [0, 3, 6, 3, 6, 9])),
  bossAttack: normal(1, ...blast(0.24, 0.35)),
  bossDash: vital(1, {
    wave: 'bandpass',
    hz: [2500, 200],
    gain: 0.7,
    attack: 0.08,
    hold: 0.15,
    decay: 0.6,
  }),
  bossPhase: vital(1, ...blast(0.45, 0.9), {
    wave: 'sawtooth',
    hz: [190, 60],
    gain: 0.22,
    delay: 0.15,
    attack: 0.1,
    hold: 0.5,
    decay: 0.6,
    cutoff: 1400,
    vibrato: 300,
  }),
  bossKilled: vital(
    1,
    ...[0, 0.18, 0.4, 0.55, 0.78].flatMap((delay) => blast(0.35, 0.45, delay)),
    ...blast(0.65, 2.2, 1),
  ),
};

const PILOTS = {
  entered: normal(2, {
    wave: 'triangle',
    hz: [180, 1200],
    gain: 0.18,
    attack: 0.1,
    hold: 0.1,
    decay: 0.3,
  }),
  damaged: vital(
    2,
    { wave: 'square', hz: [260, 60], gain: 0.25, hold: 0.06, decay: 0.25, cutoff: 2500 },
    { wave: 'bandpass', hz: [1800, 400], gain: 0.6, decay: 0.25 },
  ),
  lowHealth: vital(1, ...jingle('square', 988, 0.13, [0, -5, 0, -5])),
  died: vital(2, ...blast(0.55, 1.2), {
    wave: 'sawtooth',
    hz: [800, 50],
    gain: 0.18,
    hold: 0.4,
    decay: 0.7,
    cutoff: 2500,
  }),
  revived: vital(1, ...jingle('triangle', 392, 0.07, [0, 7, 12, 16, 19, 24])),
  lifeGained: vital(1, ...jingle('square', 587, 0.08, [0, 5, 9, 12, 9, 17])),
  powerUpSpawned: normal(1, ...jingle('sine', 1568, 0.05, [0, 5])),
  health: vital(1, ...jingle('sine', 523, 0.07, [0, 4, 7, 12])),
  speed: vital(1, ...jingle('triangle', 659, 0.035, [0, 2, 5, 7, 12, 14])),
  weaponLevel: vital(1, ...jingle('square', 440, 0.06, [0, 7, 5, 12, 19])),
  force: vital(1, ...jingle('sawtooth', 220, 0.08, [0, 7, 12, 19])),
  bits: vital(1, ...jingle('triangle', 880, 0.05, [0, 12, 7, 19])),
  waveStarted: normal(1, ...jingle('triangle', 440, 0.1, [0, 7])),
  waveBonus: vital(1, ...jingle('square', 659, 0.07, [0, 5, 7, 12, 17])),
};

const CUES = {
  click: normal(2, { wave: 'triangle', hz: [1100, 700], gain: 0.18, decay: 0.06 }),
  ready: normal(1, ...jingle('square', 587, 0.06, [0, 7])),
  count: vital(1, { wave: 'square', hz: 587, gain: 0.14, hold: 0.1, decay: 0.15, cutoff: 3000 }),
  go: vital(
    1,
    { wave: 'square', hz: 1175, gain: 0.13, hold: 0.3, decay: 0.5, cutoff: 4500 },
    { wave: 'sawtooth', hz: 587, gain: 0.1, hold: 0.3, decay: 0.5, cutoff: 3000 },
  ),
  join: normal(1, ...jingle('triangle', 587, 0.08, [0, 4, 7])),
  chat: normal(1, ...jingle('sine', 1175, 0.05, [0, 5])),
  ping: vital(1, ...jingle('triangle', 988, 0.06, [0, 7, 0])),
  achievement: vital(1, ...jingle('square', 587, 0.09, [0, 4, 7, 12, 7, 12, 16])),
};

export const EFFECTS = { ...WEAPONS, ...ENEMIES, ...PILOTS, ...CUES };

export type EffectName = keyof typeof EFFECTS;
export type Cue = keyof typeof CUES;

/** An effect as it is to be played this once. */
export interface Sound {
  readonly effect: Effect;
  readonly semitones: number;
  readonly gain: number;
  /** From -1, the left ear, to 1. */
  readonly pan: number;
  readonly byTeammate: boolean;
}

/** An effect as written: in the middle, at its own pitch and level. */
export function plain(effect: Effect): Sound {
  return { effect, semitones: 0, gain: 1, pan: 0, byTeammate: false };
}
