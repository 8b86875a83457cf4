import { endOf, type Glide, type Noise, QUICK_ATTACK, type Tone } from './tone.ts';

const NOISE_SECONDS = 2;
const VIBRATO_HZ = 5.5;
/** A decay ends this far below its peak, where stopping cannot be heard. */
const FADED = 0.005;
const FILTERS: Record<Noise, BiquadFilterType> = {
  rumble: 'lowpass',
  rush: 'bandpass',
  hiss: 'highpass',
};

interface Span {
  readonly start: number;
  readonly end: number;
}

function slide(param: AudioParam, glide: Glide, { start, end }: Span, scale = 1): void {
  if (typeof glide === 'number') {
    param.value = glide * scale;
    return;
  }
  param.setValueAtTime(glide[0] * scale, start);
  param.exponentialRampToValueAtTime(glide[1] * scale, end);
}

/** Turns tones into audio nodes, which the browser frees once they have played. */
export class Synth {
  private readonly context: BaseAudioContext;
  private readonly noise: AudioBuffer;

  constructor(context: BaseAudioContext) {
    this.context = context;
    const { sampleRate } = context;
    this.noise = context.createBuffer(1, NOISE_SECONDS * sampleRate, sampleRate);
    this.noise.copyToChannel(
      Float32Array.from({ length: this.noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }

  /** Plays tones together from `when` on the audio clock, their frequencies times `pitch`. */
  play(tones: readonly Tone[], output: AudioNode, when: number, pitch = 1): void {
    for (const tone of tones) {
      const span = { start: when + (tone.delay ?? 0), end: when + endOf(tone) };
      let node = this.source(tone, span, pitch);
      if (tone.cutoff) node = node.connect(this.filter('lowpass', tone.cutoff, span));
      node.connect(this.envelope(tone, span)).connect(output);
    }
  }

  private source({ wave, hz, vibrato }: Tone, span: Span, pitch: number): AudioNode {
    if (wave === 'rumble' || wave === 'rush' || wave === 'hiss') {
      const noise = new AudioBufferSourceNode(this.context, { buffer: this.noise, loop: true });
      noise.start(span.start, Math.random() * NOISE_SECONDS);
      noise.stop(span.end);
      return noise.connect(this.filter(FILTERS[wave], hz, span, pitch));
    }
    const oscillator = this.oscillator(wave, span);
    slide(oscillator.frequency, hz, span, pitch);
    if (vibrato) {
      const wobble = this.oscillator('sine', span);
      const depth = new GainNode(this.context, { gain: 0 });
      wobble.frequency.value = VIBRATO_HZ;
      depth.gain.setValueAtTime(0, span.start).linearRampToValueAtTime(vibrato, span.end);
      wobble.connect(depth).connect(oscillator.detune);
    }
    return oscillator;
  }

  private oscillator(type: OscillatorType, { start, end }: Span): OscillatorNode {
    const oscillator = new OscillatorNode(this.context, { type });
    oscillator.start(start);
    oscillator.stop(end);
    return oscillator;
  }

  private filter(type: BiquadFilterType, hz: Glide, span: Span, pitch = 1): BiquadFilterNode {
    const filter = new BiquadFilterNode(this.context, { type });
    // Working out a sweeping filter anew for every sample would be most of the synth's cost.
    filter.frequency.automationRate = 'k-rate';
    slide(filter.frequency, hz, span, pitch);
    return filter;
  }

  private envelope({ gain, attack = QUICK_ATTACK, hold = 0 }: Tone, span: Span): GainNode {
    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, span.start)
      .linearRampToValueAtTime(gain, span.start + attack)
      .setValueAtTime(gain, span.start + attack + hold)
      .exponentialRampToValueAtTime(gain * FADED, span.end);
    return envelope;
  }
}
