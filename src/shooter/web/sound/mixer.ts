export interface Volumes {
  /** From 0 to 1, as is the next. */
  readonly musicVolume: number;
  readonly effectsVolume: number;
}

/** Leaves the effects room to be heard over the music. */
const MUSIC_LEVEL = 0.65;
const OPEN = { gain: 1, hz: 16_000 };
const DUCKED = { gain: 0.35, hz: 700 };
/** The time constant of a change of level: quick, but without a click. */
const EASE_SECONDS = 0.06;
const KNEE = 0.7;
const CEILING = 0.95;

/** Straight up to the knee, then bending so as never to pass the ceiling. */
function ceilingCurve(): Float32Array<ArrayBuffer> {
  const half = 512;
  const room = CEILING - KNEE;
  return Float32Array.from({ length: 2 * half + 1 }, (_, index) => {
    const level = index / half - 1;
    const over = Math.abs(level) - KNEE;
    return over <= 0 ? level : Math.sign(level) * (KNEE + room * Math.tanh(over / room));
  });
}

/** The buses for music and effects, and the limiter that they share. */
export function createMixer(context: BaseAudioContext, volumes: Volumes) {
  const music = new GainNode(context, { gain: MUSIC_LEVEL * loudness(volumes.musicVolume) });
  const effects = new GainNode(context, { gain: loudness(volumes.effectsVolume) });
  const duck = new GainNode(context);
  const muffle = new BiquadFilterNode(context, { type: 'lowpass', frequency: OPEN.hz });
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -9,
    knee: 4,
    ratio: 16,
    attack: 0.002,
    release: 0.18,
  });
  music.connect(muffle).connect(duck).connect(limiter);
  effects.connect(limiter);
  // A compressor lets the first instant of a bang through, and the curve catches that.
  limiter
    .connect(new WaveShaperNode(context, { curve: ceilingCurve() }))
    .connect(context.destination);
  const ease = (param: AudioParam, value: number) =>
    param.setTargetAtTime(value, context.currentTime, EASE_SECONDS);

  return {
    music,
    effects,
    setVolumes({ musicVolume, effectsVolume }: Volumes): void {
      ease(music.gain, MUSIC_LEVEL * loudness(musicVolume));
      ease(effects.gain, loudness(effectsVolume));
    },
    /** Ducked music sounds as if from the next room. */
    setDucked(ducked: boolean): void {
      const { gain, hz } = ducked ? DUCKED : OPEN;
      ease(duck.gain, gain);
      ease(muffle.frequency, hz);
    },
  };
}

/** Hearing is logarithmic, so a linear slider would do nearly everything in its first quarter. */
function loudness(volume: number): number {
  return volume ** 1.5;
}
