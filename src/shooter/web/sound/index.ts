import { GESTURES, onSettings, settings } from '../../../kit/web/index.ts';
import type { Frame } from '../../client/frame.ts';
import type { Cue } from './effects.ts';
import type { Scene, Soundtrack } from './soundtrack.ts';

declare global {
  interface Navigator {
    readonly audioSession?: { type: 'auto' | 'playback' };
  }
}

const SCHEDULE_EVERY_MS = 60;
const NO_AUDIO = 'This browser offers no audio, so the game is silent.';

let context: AudioContext | null = null;
let soundtrack: Soundtrack | null = null;
let scene: Scene = 'menu';
let problem: string | null = null;

/** Call once. Nothing is loaded or heard until the first gesture. */
export function startSound(): void {
  if (soundProblem()) return;
  for (const gesture of GESTURES) addEventListener(gesture, wake, { capture: true, passive: true });
  document.addEventListener('visibilitychange', followPage);
  onSettings(followPage);
}

/** Plays a frame's events, and picks the music for its stage or boss. */
export function hearFrame(frame: Frame): void {
  whileAudible((sound) => sound.hear(frame));
}

export function setScene(next: Scene): void {
  scene = next;
  followPage();
}

/** Plays one of the menus' sounds. */
export function cue(name: Cue): void {
  whileAudible((sound) => sound.cue(name));
}

/** Why there is no sound, as a sentence for the pilot, or null when nothing is wrong. */
export function soundProblem(): string | null {
  return typeof AudioContext === 'undefined' ? NO_AUDIO : problem;
}

/** Runs on every gesture, because a phone call or a lock screen can stop audio again. */
function wake(): void {
  if (!context && !problem) {
    guarded(() => {
      // Safari needs the context to be made inside the gesture, so it cannot wait for the import.
      context = new AudioContext();
      void load(context);
    });
  }
  followPage();
}

async function load(audio: AudioContext): Promise<void> {
  try {
    const { Soundtrack } = await import('./soundtrack.ts');
    soundtrack = new Soundtrack(audio, settings());
    setInterval(() => whileAudible((sound) => sound.advance()), SCHEDULE_EVERY_MS);
    followPage();
  } catch {
    problem = 'The sound could not be loaded. Reload the page to try again.';
  }
}

/** A suspended context costs no battery, and its clock stops, so the music keeps its place. */
function followPage(): void {
  guarded(() => {
    soundtrack?.setVolumes(settings());
    soundtrack?.setScene(scene);
    const quiet = document.hidden || settings().muted;
    // An iPhone's silent switch mutes all but playback. That stops other apps' music, so a muted
    // game does not claim it.
    if (context && navigator.audioSession)
      navigator.audioSession.type = quiet ? 'auto' : 'playback';
    // A refusal means that the browser wants another gesture, and the next one tries again.
    (quiet ? context?.suspend() : context?.resume())?.catch(() => {});
  });
}

/** Sounds asked for while the clock is stopped would all play at once when it starts. */
function whileAudible(play: (sound: Soundtrack) => void): void {
  guarded(() => {
    if (soundtrack && context?.state === 'running') play(soundtrack);
  });
}

/** A fault in the sound must never stop the match. */
function guarded(action: () => void): void {
  if (problem) return;
  try {
    action();
  } catch (error) {
    console.warn(error);
    problem = 'This browser could not play audio, so the game is silent.';
    context?.close().catch(() => {});
  }
}
