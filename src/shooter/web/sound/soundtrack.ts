import type { Frame } from '../../client/frame.ts';
import { chargeProgress, shipAt } from '../../sim/index.ts';
import { shipRules } from '../ship-rules.ts';
import { type Cue, EFFECTS, plain, type Sound } from './effects.ts';
import { soundsOf } from './event-sounds.ts';
import type { Conductor } from './expedition/conductor.ts';
import { createHum } from './hum.ts';
import { createMixer, type Volumes } from './mixer.ts';
import { createMusicPlayer } from './music/player.ts';
import type { Track } from './music/score.ts';
import { Sequencer } from './music/sequencer.ts';
import { TRACKS, trackFor } from './music/tracks.ts';
import { onDemand } from './on-demand.ts';
import { createSynth } from './synth.ts';
import { ratioOf } from './tone.ts';
import { VoiceLimit } from './voices.ts';

export type Scene = 'menu' | 'match' | 'paused' | 'results';

/** The audio thread is already a little past `currentTime`, and would miss a sound's attack. */
const LEAD_SECONDS = 0.01;
/** Time for the first `advance` to come before the first note is due. */
const COUNT_IN_SECONDS = 0.2;
/** With no frame for this long, the match has gone from the screen, so the hum stops. */
const FRAMES_LOST_SECONDS = 0.5;
/** Background sounds repeat often, and a little spread in pitch keeps them from grating. */
const SPREAD_SEMITONES = 1.5;

/** Everything that the game plays, on one audio context. */
export class Soundtrack {
  private readonly context: BaseAudioContext;
  private readonly mixer;
  private readonly synth;
  private readonly playStep;
  private readonly setCharge;
  private readonly sequencer: Sequencer;
  private readonly voices = new VoiceLimit();
  private readonly expedition = onDemand<Conductor>(async () => {
    const { Conductor } = await import('./expedition/conductor.ts');
    return new Conductor();
  });
  /** What the results open with. */
  private ending: Track = TRACKS.gameOver;
  private volumes: Volumes;
  private scene: Scene = 'menu';
  private heardAt = 0;

  constructor(context: BaseAudioContext, volumes: Volumes) {
    this.context = context;
    this.volumes = volumes;
    this.mixer = createMixer(context, volumes);
    this.synth = createSynth(context);
    this.playStep = createMusicPlayer(this.synth, this.mixer.music);
    this.sequencer = new Sequencer(context.currentTime + COUNT_IN_SECONDS);
    this.setCharge = createHum(this.mixer.effects);
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.mixer.setVolumes(volumes);
  }

  setScene(scene: Scene): void {
    if (scene === this.scene) return;
    this.scene = scene;
    this.mixer.setDucked(scene === 'paused');
    this.setCharge(0);
    if (scene === 'menu') this.sequencer.request(TRACKS.menu);
    if (scene === 'results') this.sequencer.request(this.ending);
  }

  hear(frame: Frame): void {
    const { events, next, confirmed, seat, stalled } = frame;
    this.heardAt = this.context.currentTime;
    const download = confirmed.journey ? this.expedition() : undefined;
    const conductor = download?.value;
    this.ending = conductor?.endingOf(confirmed) ?? TRACKS.gameOver;
    // What is playing goes on during a download, so that classic's music does not cut in for a bar.
    if ((this.scene === 'match' || this.scene === 'paused') && !download?.pending) {
      const track = conductor ? conductor.trackFor(confirmed) : trackFor(confirmed);
      if (track) this.sequencer.request(track);
    }
    const sounds =
      conductor?.soundsOf(frame) ?? events.flatMap((event) => soundsOf(event, next, seat));
    for (const sound of sounds) this.play(sound);
    const ship = this.scene === 'match' && !stalled && !next.over && shipAt(next, seat);
    this.setCharge(ship ? chargeProgress(shipRules(next, ship), ship) / 1000 : 0);
  }

  cue(name: Cue): void {
    this.play(plain(EFFECTS[name]));
  }

  /** Schedules the next stretch of music. Call it several times a second. */
  advance(): void {
    const now = this.context.currentTime;
    if (now - this.heardAt > FRAMES_LOST_SECONDS) this.setCharge(0);
    const steps = this.sequencer.take(now);
    if (this.volumes.musicVolume > 0) for (const step of steps) this.playStep(step);
  }

  private play(sound: Sound): void {
    const { context } = this;
    if (this.volumes.effectsVolume === 0 || !this.voices.admit(sound, context.currentTime)) return;
    const { tones, priority } = sound.effect;
    const spread = priority === 'background' ? (Math.random() - 0.5) * SPREAD_SEMITONES : 0;
    const level = new GainNode(context, { gain: sound.gain });
    level.connect(new StereoPannerNode(context, { pan: sound.pan })).connect(this.mixer.effects);
    const when = context.currentTime + LEAD_SECONDS;
    this.synth(tones, level, when, ratioOf(sound.semitones + spread));
  }
}
