// The voices that only an expedition has.
import { type Instrument, sustained } from '../../music/instruments.ts';

export const horn: Instrument = (hz, seconds) => [
  { wave: 'sawtooth', hz, gain: 0.17, attack: 0.04, cutoff: [900, 2400], ...sustained(seconds) },
  { wave: 'triangle', hz: hz / 2, gain: 0.08, attack: 0.04, ...sustained(seconds) },
];

export const glass: Instrument = (hz, seconds) => [
  { wave: 'sine', hz, gain: 0.17, hold: 0.04, decay: 1 + seconds },
  { wave: 'sine', hz: hz * 3, gain: 0.04, decay: 0.6 },
];

/** The upper partial is out of tune, as struck metal's is. */
export const clank: Instrument = (hz, seconds) => [
  { wave: 'square', hz, gain: 0.14, hold: seconds / 2, decay: 0.25, cutoff: [6000, 900] },
  { wave: 'sine', hz: hz * 2.76, gain: 0.08, decay: 0.18 },
];

export const reed: Instrument = (hz, seconds) => [
  { wave: 'square', hz, gain: 0.08, attack: 0.03, cutoff: 1900, ...sustained(seconds) },
  {
    wave: 'sawtooth',
    hz: hz * 1.012,
    gain: 0.08,
    attack: 0.03,
    cutoff: 3200,
    ...sustained(seconds),
  },
];

export const theremin: Instrument = (hz, seconds) => [
  { wave: 'sine', hz, gain: 0.2, attack: 0.05, hold: seconds * 0.7, decay: 0.35, vibrato: 70 },
];

export const organ: Instrument = (hz, seconds) =>
  [0.5, 1, 2, 3].map((partial) => ({
    wave: 'sine',
    hz: hz * partial,
    gain: partial === 1 ? 0.13 : 0.05,
    attack: 0.015,
    hold: seconds * 0.85,
    decay: 0.2,
  }));

export const harp: Instrument = (hz) => [{ wave: 'triangle', hz: hz * 2, gain: 0.09, decay: 0.5 }];

export const pulse: Instrument = (hz) => [
  { wave: 'sawtooth', hz, gain: 0.09, decay: 0.14, cutoff: [4200, 500] },
];

export const choir: Instrument = (hz, seconds) => [
  {
    wave: 'triangle',
    hz: hz * 2,
    gain: 0.04,
    attack: seconds / 4,
    hold: seconds * 0.7,
    decay: 0.6,
    vibrato: 18,
  },
];

export const buzz: Instrument = (hz, seconds) => [
  {
    wave: 'sawtooth',
    hz,
    gain: 0.035,
    attack: seconds / 2,
    hold: seconds / 2,
    decay: 0.2,
    cutoff: [700, 3000],
    vibrato: 60,
  },
];

/** The octave above carries it on a phone's speaker. */
export const drone: Instrument = (hz, seconds) => [
  { wave: 'sine', hz, gain: 0.14, attack: 0.03, hold: seconds * 0.7, decay: 0.3 },
  { wave: 'triangle', hz: hz * 2, gain: 0.09, attack: 0.03, hold: seconds * 0.7, decay: 0.3 },
];

export const growl: Instrument = (hz, seconds) => [
  { wave: 'square', hz, gain: 0.12, hold: seconds * 0.7, decay: 0.1, cutoff: [400, 1500] },
  { wave: 'sawtooth', hz: hz * 1.015, gain: 0.11, hold: seconds * 0.7, decay: 0.1, cutoff: 1100 },
];

export const timpani: Instrument = () => [
  { wave: 'sine', hz: [105, 58], gain: 0.38, hold: 0.02, decay: 0.5 },
  { wave: 'lowpass', hz: [900, 120], gain: 0.16, decay: 0.25 },
];

export const anvil: Instrument = () => [
  { wave: 'bandpass', hz: 3800, gain: 0.35, decay: 0.08 },
  { wave: 'square', hz: 1046, gain: 0.06, decay: 0.3 },
  { wave: 'sine', hz: 2890, gain: 0.08, decay: 0.4 },
];

export const drip: Instrument = () => [{ wave: 'sine', hz: [700, 2100], gain: 0.16, decay: 0.09 }];

export const rattle: Instrument = () => [
  { wave: 'bandpass', hz: [6500, 4000], gain: 0.16, decay: 0.04 },
];

export const wind: Instrument = (_, seconds) => [
  { wave: 'bandpass', hz: [500, 2600], gain: 0.16, attack: seconds * 0.6, decay: seconds },
];
