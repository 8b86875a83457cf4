import { endOf, QUICK_ATTACK, type Sweep, type Tone } from './tone.ts';

const NOISE_SECONDS = 2;
const VIBRATO_HZ = 5.5;
/** A decay ends this far below its peak, where stopping cannot be heard. */
const FADED = 0.005;

/** Plays tones together from `when` on the audio clock, their frequencies times `pitch`. */
export type Synth = (
  tones: readonly Tone[],
  output: AudioNode,
  when: number,
  pitch?: number,
) => void;

interface Span {
  readonly start: number;
  readonly end: number;
}

function slide(param: AudioParam, sweep: Sweep, { start, end }: Span, scale = 1): void {
  if (typeof sweep === 'number') {
    param.value = sweep * scale;
    return;
  }
  param.setValueAtTime(sweep[0] * scale, start);
  param.exponentialRampToValueAtTime(sweep[1] * scale, end);
}

/** Turns tones into audio nodes, which the browser frees once they have played. */
export function createSynth(context: BaseAudioContext): Synth {
  const buffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );

  function newSource({ wave, hz, vibrato }: Tone, span: Span, pitch: number): AudioNode {
    if (wave === 'lowpass' || wave === 'bandpass' || wave === 'highpass') {
      const noise = new AudioBufferSourceNode(context, { buffer, loop: true });
      noise.start(span.start, Math.random() * NOISE_SECONDS);
      noise.stop(span.end);
      return noise.connect(newFilter(wave, hz, span, pitch));
    }
    const oscillator = newOscillator(wave, span);
    slide(oscillator.frequency, hz, span, pitch);
    if (vibrato) {
      const wobble = newOscillator('sine', span);
      const depth = new GainNode(context, { gain: 0 });
      wobble.frequency.value = VIBRATO_HZ;
      depth.gain.setValueAtTime(0, span.start).linearRampToValueAtTime(vibrato, span.end);
      wobble.connect(depth).connect(oscillator.detune);
    }
    return oscillator;
  }

  function newOscillator(type: OscillatorType, { start, end }: Span): OscillatorNode {
    const oscillator = new OscillatorNode(context, { type });
    oscillator.start(start);
    oscillator.stop(end);
    return oscillator;
  }

  function newFilter(type: BiquadFilterType, hz: Sweep, span: Span, pitch = 1): BiquadFilterNode {
    const filter = new BiquadFilterNode(context, { type });
    // Working out a sweeping filter anew for every sample would be most of the synth's cost.
    filter.frequency.automationRate = 'k-rate';
    slide(filter.frequency, hz, span, pitch);
    return filter;
  }

  function newEnvelope({ gain, attack = QUICK_ATTACK, hold = 0 }: Tone, span: Span): GainNode {
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, span.start)
      .linearRampToValueAtTime(gain, span.start + attack)
      .setValueAtTime(gain, span.start + attack + hold)
      .exponentialRampToValueAtTime(gain * FADED, span.end);
    return envelope;
  }

  return (tones, output, when, pitch = 1) => {
    for (const tone of tones) {
      const span = { start: when + (tone.delay ?? 0), end: when + endOf(tone) };
      let node = newSource(tone, span, pitch);
      if (tone.cutoff) node = node.connect(newFilter('lowpass', tone.cutoff, span));
      node.connect(newEnvelope(tone, span)).connect(output);
    }
  };
}
