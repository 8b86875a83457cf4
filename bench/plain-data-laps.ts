// Times the generic copy, codec and rollback on one world, and prints the samples in microseconds.
import { Predictor } from '../src/kit/client/prediction/predictor.ts';
import { inputLayout } from '../src/kit/define/input.ts';
import { toGame } from '../src/kit/define/to-game.ts';
import { hashOf } from '../src/kit/match/checksum.ts';
import skirmish from './plain-data-game.ts';

const AHEAD = 6;
const SAMPLES = 3000;
/** These only warm the compiler up. */
const UNCOUNTED = 300;

const game = toGame(skirmish);
const layout = inputLayout(skirmish.input);
const state = game.create({ ruleset: skirmish.id, seed: 1, speedPercent: 100 });
game.step(
  state,
  Array.from({ length: game.seats }, (_, run) => ({ type: 'join', seat: run + 1, run, skin: 1 })),
);
const predictor = new Predictor(game, state, 1, 0);
predictor.predict(state.tick + AHEAD);

/** A rival turns, which was not foreseen: a confirmed step, a copy, six steps, and the peek. */
function rollback() {
  const keys = layout.pack({ x: Math.cos(state.tick / 9), y: Math.sin(state.tick / 9) });
  predictor.confirm([{ type: 'keys', seat: 2 + (state.tick % 7), keys }]);
  predictor.predict(state.tick + AHEAD);
  predictor.events.take();
}

let bytes = game.encode(state);
const work = {
  copy: () => game.copy(state),
  structuredClone: () => structuredClone(state),
  json: () => JSON.parse(JSON.stringify(state)),
  encode: () => (bytes = game.encode(state)),
  decode: () => game.decode(bytes),
  hash: () => hashOf(game, state),
  rollback,
};

export interface Laps {
  readonly objects: number;
  readonly bytes: number;
  readonly samples: Record<string, number[]>;
}

const objectsIn = (value: unknown): number =>
  value instanceof Object ? Object.values(value).reduce((n, item) => n + objectsIn(item), 1) : 0;

// The contenders take turns on the same world, which each rollback moves on by a tick.
const samples: Laps['samples'] = {};
for (let lap = -UNCOUNTED; lap < SAMPLES; lap++) {
  for (const [name, run] of Object.entries(work)) {
    const start = performance.now();
    run();
    const took = 1000 * (performance.now() - start);
    samples[name] ??= [];
    if (lap >= 0) samples[name].push(took);
  }
}
if (predictor.rollbacks !== UNCOUNTED + SAMPLES) throw new Error('Not every tick rolled back.');
console.log(JSON.stringify({ objects: objectsIn(state.world), bytes: bytes.length, samples }));
