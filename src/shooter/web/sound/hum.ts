const LOW_HZ = 90;
const HIGH_HZ = 440;
const EASE_SECONDS = 0.03;

/** The wave cannon's hum, which climbs and flutters faster as the charge grows. */
export class ChargeHum {
  private readonly context: BaseAudioContext;
  private readonly tone: OscillatorNode;
  private readonly flutter: OscillatorNode;
  private readonly level: GainNode;
  private charge = 0;

  constructor(context: BaseAudioContext, output: AudioNode) {
    this.context = context;
    this.tone = new OscillatorNode(context, { type: 'sawtooth', frequency: LOW_HZ });
    this.flutter = new OscillatorNode(context, { frequency: 0 });
    this.level = new GainNode(context, { gain: 0 });
    const tremolo = new GainNode(context, { gain: 0.7 });
    this.flutter.connect(new GainNode(context, { gain: 0.3 })).connect(tremolo.gain);
    this.tone
      .connect(new BiquadFilterNode(context, { type: 'lowpass', frequency: 1400, Q: 5 }))
      .connect(tremolo)
      .connect(this.level)
      .connect(output);
    this.tone.start();
    this.flutter.start();
  }

  /** From 0, which is silent, to 1 for a full charge. */
  setCharge(charge: number): void {
    if (charge === this.charge) return;
    this.charge = charge;
    const now = this.context.currentTime;
    const hz = LOW_HZ * (HIGH_HZ / LOW_HZ) ** charge;
    this.level.gain.setTargetAtTime(charge > 0 ? 0.04 + 0.04 * charge : 0, now, EASE_SECONDS);
    this.tone.frequency.setTargetAtTime(hz, now, EASE_SECONDS);
    this.flutter.frequency.setTargetAtTime(7 + 15 * charge, now, EASE_SECONDS);
  }
}
