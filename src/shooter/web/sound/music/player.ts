import type { Synth } from '../synth.ts';
import { ratioOf } from '../tone.ts';
import { INSTRUMENTS, type InstrumentName } from './instruments.ts';
import type { Step } from './sequencer.ts';

const CONCERT_A = { pitch: 69, hz: 440 };
/** A dotted eighth, in sixteenths. */
const ECHO_STEPS = 3;

/** Plays the sequencer's steps, with each instrument in its place between the ears. */
export class Band {
  private readonly synth: Synth;
  private readonly echo: DelayNode;
  private readonly places: Record<InstrumentName, AudioNode>;
  private stepSeconds = 0;

  constructor(synth: Synth, output: AudioNode) {
    const { context } = output;
    const place = (pan: number) => {
      const panner = new StereoPannerNode(context, { pan });
      panner.connect(output);
      return panner;
    };
    const [left, middle, right, lead] = [place(-0.45), place(0), place(0.45), place(0)];
    this.synth = synth;
    this.echo = new DelayNode(context);
    const fade = new GainNode(context, { gain: 0.28 });
    lead.connect(this.echo).connect(fade).connect(this.echo);
    fade.connect(right);
    this.places = {
      chip: lead,
      brass: lead,
      flute: lead,
      bell: lead,
      bass: middle,
      pad: middle,
      kick: middle,
      snare: middle,
      arpeggio: left,
      crash: left,
      hat: right,
    };
  }

  play({ when, seconds, notes }: Step): void {
    if (seconds !== this.stepSeconds) {
      this.stepSeconds = seconds;
      this.echo.delayTime.setValueAtTime(ECHO_STEPS * seconds, when);
    }
    for (const { instrument, pitch, length } of notes) {
      const hz = CONCERT_A.hz * ratioOf(pitch - CONCERT_A.pitch);
      this.synth.play(INSTRUMENTS[instrument](hz, length * seconds), this.places[instrument], when);
    }
  }
}
