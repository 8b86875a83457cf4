const LOW_HZ = 90;
const HIGH_HZ = 440;
const EASE_SECONDS = 0.03;

/**
 * The wave cannon's hum, which climbs and flutters faster as the charge grows.
 * The function returned sets the charge, from 0 (silent) to 1.
 */
export function createHum(output: AudioNode): (charge: number) => void {
  const { context } = output;
  const tone = new OscillatorNode(context, { type: 'sawtooth', frequency: LOW_HZ });
  const flutter = new OscillatorNode(context, { frequency: 0 });
  const level = new GainNode(context, { gain: 0 });
  const tremolo = new GainNode(context, { gain: 0.7 });
  flutter.connect(new GainNode(context, { gain: 0.3 })).connect(tremolo.gain);
  const filter = new BiquadFilterNode(context, { type: 'lowpass', frequency: 1400, Q: 5 });
  tone.connect(filter).connect(tremolo).connect(level).connect(output);
  tone.start();
  flutter.start();
  let last = 0;

  return (charge) => {
    if (charge === last) return;
    last = charge;
    const now = context.currentTime;
    level.gain.setTargetAtTime(charge > 0 ? 0.04 + 0.04 * charge : 0, now, EASE_SECONDS);
    tone.frequency.setTargetAtTime(LOW_HZ * (HIGH_HZ / LOW_HZ) ** charge, now, EASE_SECONDS);
    flutter.frequency.setTargetAtTime(7 + 15 * charge, now, EASE_SECONDS);
  };
}
