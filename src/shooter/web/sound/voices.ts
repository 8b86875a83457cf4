import { EFFECTS, type EffectName, type Rank, type Sound } from './effects.ts';
import { endOf } from './tone.ts';

/** A sound starts only while fewer than its rank's number are ringing. */
export const MAX_VOICES: Record<Rank, number> = { background: 8, normal: 14, vital: 20 };
/** Two of a kind closer than this are heard as one, only louder. */
const MIN_GAP_SECONDS = 0.04;

interface Voice {
  readonly effect: EffectName;
  readonly byTeammate: boolean;
  readonly start: number;
  readonly end: number;
}

/** Thins out a crowd of sounds. Teammates are counted apart, so they never silence your gun. */
export class VoiceLimit {
  private ringing: Voice[] = [];

  /** Whether there is room for the sound at `now`, in seconds. If so, it takes that room. */
  admit({ effect, byTeammate }: Sound, now: number): boolean {
    const { tones, rank, voices } = EFFECTS[effect];
    this.ringing = this.ringing.filter(({ end }) => end > now);
    if (this.ringing.length >= MAX_VOICES[byTeammate && rank === 'normal' ? 'background' : rank]) {
      return false;
    }
    const alike = this.ringing.filter(
      (voice) => voice.effect === effect && voice.byTeammate === byTeammate,
    );
    if (alike.length >= voices || alike.some(({ start }) => now - start < MIN_GAP_SECONDS)) {
      return false;
    }
    this.ringing.push({ effect, byTeammate, start: now, end: now + Math.max(...tones.map(endOf)) });
    return true;
  }
}
