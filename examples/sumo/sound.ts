import type { Stage } from 'edgewing/view';

/** Gives a function that plays a short tone, which glides from one pitch to another. */
export function createSound(stage: Stage) {
  const { signal } = stage;
  const audio = new AudioContext();
  // A browser stays silent until its user has touched the page.
  for (const type of ['keydown', 'pointerup']) {
    addEventListener(type, () => audio.resume(), { signal });
  }
  signal.addEventListener('abort', () => audio.close());

  return (fromHz: number, toHz: number, seconds: number, volume: number) => {
    if (audio.state !== 'running' || stage.volume === 0) return;
    const end = audio.currentTime + seconds;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency: fromHz });
    const level = new GainNode(audio, { gain: volume * stage.volume });
    tone.frequency.exponentialRampToValueAtTime(toHz, end);
    level.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(level).connect(audio.destination);
    tone.start();
    tone.stop(end);
  };
}
