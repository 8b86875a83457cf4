import type { Tone } from '../tone.ts';

/** The tones of one note, from its frequency and its length in seconds. */
export type Instrument = (hz: number, seconds: number) => Tone[];

/** Two oscillators this far apart beat gently against each other. */
const CHORUS = 1.005;

/** Only a long note has time for vibrato. */
export const sustained = (seconds: number) => ({
  hold: seconds * 0.75,
  decay: 0.22,
  vibrato: seconds > 0.3 ? 28 : 0,
});

export const INSTRUMENTS = {
  chip: (hz, seconds) => [
    { wave: 'square', hz, gain: 0.12, cutoff: [5200, 2400], ...sustained(seconds) },
  ],
  brass: (hz, seconds) =>
    [hz, hz * CHORUS].map((each, index) => ({
      wave: 'sawtooth',
      hz: each,
      gain: index === 0 ? 0.17 : 0.08,
      attack: 0.015,
      cutoff: [5000, 2200],
      ...sustained(seconds),
    })),
  flute: (hz, seconds) => [
    { wave: 'triangle', hz, gain: 0.2, attack: 0.025, ...sustained(seconds) },
  ],
  bell: (hz, seconds) => [
    { wave: 'triangle', hz, gain: 0.26, hold: 0.05, decay: 0.7 + seconds * 1.5 },
    { wave: 'sine', hz: hz * 4, gain: 0.05, decay: 0.35 },
  ],
  // The saw's overtones carry the bass line on a phone, whose speaker cannot play the sine.
  bass: (hz, seconds) => [
    { wave: 'sawtooth', hz, gain: 0.17, hold: seconds * 0.6, decay: 0.14, cutoff: [1700, 300] },
    { wave: 'sine', hz, gain: 0.11, hold: seconds * 0.6, decay: 0.14 },
  ],
  arpeggio: (hz, seconds) => [
    { wave: 'square', hz, gain: 0.06, decay: 0.15 + seconds, cutoff: [3600, 900] },
  ],
  pad: (hz, seconds) => [
    {
      wave: 'sawtooth',
      hz,
      gain: 0.04,
      attack: 0.12,
      hold: seconds - 0.12,
      decay: 0.45,
      cutoff: 1300,
    },
  ],
  kick: () => [{ wave: 'sine', hz: [160, 32], gain: 0.5, hold: 0.025, decay: 0.17 }],
  snare: () => [
    { wave: 'bandpass', hz: 2600, gain: 0.5, hold: 0.01, decay: 0.2 },
    { wave: 'triangle', hz: [230, 150], gain: 0.22, decay: 0.12 },
  ],
  hat: (_, seconds) => [{ wave: 'highpass', hz: 7500, gain: 0.09, decay: seconds * 0.7 }],
  crash: () => [{ wave: 'highpass', hz: [5500, 3500], gain: 0.13, decay: 1.6 }],
} satisfies Record<string, Instrument>;
