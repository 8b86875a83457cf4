import { expect, test } from 'vitest';
import { CountedEvents } from '../../src/kit/client/prediction/counted-events.ts';
import { toGame } from '../../src/kit/define/to-game.ts';
import dash from '../define/dash.ts';

const game = toGame({ ...dash, step: (_, { tick, emit }) => emit(tick) });

test.each([[[1]], [[0, 1]], [[0, 1, 1]]])(
  "the first tick's events come once, after keyframes of the ticks %j",
  (ticks) => {
    const [first, ...later] = ticks.map((tick) => {
      const world = game.create({ ruleset: dash.id, seed: 1, speedPercent: 100 });
      if (tick === 1) game.step(world, [{ type: 'join', seat: 1, run: 0, skin: 1 }]);
      return world;
    });
    const events = new CountedEvents(game, first);
    for (const keyframe of later) events.resume(keyframe);
    expect(events.take().map(({ data }) => data)).toEqual([1]);
  },
);
