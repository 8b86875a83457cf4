import type { Synth } from '../synth.ts';
import { ratioOf } from '../tone.ts';
import type { Part } from './score.ts';
import type { Step } from './sequencer.ts';

const CONCERT_A = { pitch: 69, hz: 440 };
/** A dotted eighth, in sixteenths. */
const ECHO_STEPS = 3;

/** Returns the function that plays a step, with each part panned to its place. */
export function createMusicPlayer(synth: Synth, output: AudioNode) {
  const { context } = output;
  const place = (pan: number) => {
    const panner = new StereoPannerNode(context, { pan });
    panner.connect(output);
    return panner;
  };
  const [left, middle, right, lead] = [place(-0.45), place(0), place(0.45), place(0)];
  const echo = new DelayNode(context);
  const fade = new GainNode(context, { gain: 0.28 });
  lead.connect(echo).connect(fade).connect(echo);
  fade.connect(right);
  const panners: Record<Part, AudioNode> = {
    lead,
    bass: middle,
    pad: middle,
    kick: middle,
    snare: middle,
    arpeggio: left,
    crash: left,
    hat: right,
  };
  let stepSeconds = 0;

  return ({ when, seconds, notes }: Step): void => {
    if (seconds !== stepSeconds) {
      stepSeconds = seconds;
      echo.delayTime.setValueAtTime(ECHO_STEPS * seconds, when);
    }
    for (const { part, instrument, pitch, length } of notes) {
      const hz = CONCERT_A.hz * ratioOf(pitch - CONCERT_A.pitch);
      synth(instrument(hz, length * seconds), panners[part], when);
    }
  };
}
