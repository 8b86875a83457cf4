import type { Effect, Priority, Sound } from './effects.ts';
import { endOf } from './tone.ts';

/** A sound starts only while fewer than its priority's number are playing. */
export const MAX_VOICES: Record<Priority, number> = { background: 8, normal: 14, vital: 20 };
/** Two of a kind closer than this are heard as one, only louder. */
const MIN_GAP_SECONDS = 0.04;

interface Voice {
  readonly effect: Effect;
  readonly byTeammate: boolean;
  readonly start: number;
  readonly end: number;
}

/** Limits how many sounds play at once. Teammates are counted apart, so they never silence your gun. */
export class VoiceLimit {
  private playing: Voice[] = [];

  /** Whether there is room for the sound at `now`, in seconds. If so, it takes that room. */
  admit({ effect, byTeammate }: Sound, now: number): boolean {
    const { tones, priority, voices, gap = MIN_GAP_SECONDS } = effect;
    this.playing = this.playing.filter(({ end }) => end > now);
    if (
      this.playing.length >=
      MAX_VOICES[byTeammate && priority === 'normal' ? 'background' : priority]
    ) {
      return false;
    }
    const alike = this.playing.filter(
      (voice) => voice.effect === effect && voice.byTeammate === byTeammate,
    );
    if (alike.length >= voices || alike.some(({ start }) => now - start < gap)) return false;
    const end = now + Math.max(gap, ...tones.map(endOf));
    this.playing.push({ effect, byTeammate, start: now, end });
    return true;
  }
}
