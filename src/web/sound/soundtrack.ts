import type { Frame } from '../../client/frame.ts';

export type Scene = 'menu' | 'match' | 'paused' | 'results';
export type Cue = 'click' | 'ready' | 'count' | 'go' | 'join' | 'chat' | 'achievement';

export class Soundtrack {
  readonly context: BaseAudioContext;
  constructor(context: BaseAudioContext) {
    this.context = context;
  }
  setVolumes(_volumes: { musicVolume: number; effectsVolume: number }): void {}
  setScene(_scene: Scene): void {}
  hear(_frame: Frame): void {}
  cue(_name: Cue): void {}
  advance(): void {}
}
