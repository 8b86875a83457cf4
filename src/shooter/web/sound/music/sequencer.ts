import { arrange, type PlayedNote, stepsPerBar, type Track } from './score.ts';
import { TRACKS } from './tracks.ts';

/** Notes are scheduled this far ahead, so that a slow frame cannot delay one. */
const AHEAD_SECONDS = 0.4;

/** One sixteenth of a track, at its time on the audio clock. */
export interface Step {
  readonly track: Track;
  readonly when: number;
  readonly seconds: number;
  readonly notes: readonly PlayedNote[];
}

/** Walks through the tracks in time, changing from one to another only on a bar line. */
export class Sequencer {
  private requested: Track = TRACKS.menu;
  /** What the next bar will come from. */
  private upcoming: Track = TRACKS.menu;
  private track: Track = TRACKS.menu;
  private bars = arrange(TRACKS.menu);
  /** Sixteenths from the top of the track. */
  private position = 0;
  private when: number;

  constructor(start: number) {
    this.when = start;
  }

  request(track: Track): void {
    if (track === this.requested) return;
    this.requested = track;
    this.upcoming = track;
  }

  /** The steps to schedule at `now`, each given once. Those missed in a stall are skipped. */
  take(now: number): Step[] {
    const steps: Step[] = [];
    while (this.when < now + AHEAD_SECONDS) {
      const step = this.next();
      if (step.when >= now) steps.push(step);
    }
    return steps;
  }

  private next(): Step {
    if (this.position % stepsPerBar(this.track) === 0) this.crossBarLine();
    const { track, when, position } = this;
    const seconds = 60 / track.beatsPerMinute / 4;
    const bar = this.bars[Math.floor(position / stepsPerBar(track))] ?? [];
    this.position += 1;
    this.when += seconds;
    return {
      track,
      when,
      seconds,
      notes: bar.filter(({ step }) => step === position % stepsPerBar(track)),
    };
  }

  private crossBarLine(): void {
    if (this.position === this.bars.length * stepsPerBar(this.track)) {
      this.position = 0;
      if (this.upcoming === this.track) this.upcoming = this.track.followedBy ?? this.track;
    }
    if (this.upcoming === this.track) return;
    this.track = this.upcoming;
    this.bars = arrange(this.track);
    this.position = 0;
  }
}
