/** A value that stays, or slides from the first to the second over the whole tone. */
export type Sweep = number | readonly [from: number, to: number];

/** White noise through this filter, which is set to the tone's frequency. */
type Noise = 'lowpass' | 'bandpass' | 'highpass';

/** One layer of an effect, a note or a drum. Times are in seconds. */
export interface Tone {
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | Noise;
  readonly hz: Sweep;
  readonly gain: number;
  readonly delay?: number;
  readonly attack?: number;
  readonly hold?: number;
  readonly decay: number;
  /** A low-pass filter, in hertz. */
  readonly cutoff?: Sweep;
  /** The depth of a wobble in pitch, in cents. It grows over the tone, as a singer's does. */
  readonly vibrato?: number;
}

/** The quickest start that does not click. */
export const QUICK_ATTACK = 0.003;

/** Seconds from the start of a sound until this layer of it has died away. */
export function endOf({ delay = 0, attack = QUICK_ATTACK, hold = 0, decay }: Tone): number {
  return delay + attack + hold + decay;
}

export function ratioOf(semitones: number): number {
  return 2 ** (semitones / 12);
}
