import { expect, test } from 'vitest';
import golf, { aim } from '../../examples/ice-golf/game.ts';
import { DIRECTIONS } from '../../examples/ice-golf/rink.ts';
import { definedRig } from './defined-rig.ts';

test.each([0, 60, 120, 180, 240])(
  'at 4 Hz, a press %i ms later is in the very next frame',
  async (ms) => {
    const { match, clock } = definedRig(golf);
    const [room] = await match(1, () => ({ delay: 80 }));
    await clock.run(3000 + ms);
    const { world } = room.client.frame().next;
    const [puck] = world.pucks;
    const way = DIRECTIONS.find((way) => aim(world, puck, way) !== puck.at);
    const at = aim(world, puck, way);
    room.setInput({ [way]: true });
    expect(room.client.frame().next.world.pucks).toMatchObject([{ at, strokes: 1 }]);
  },
);
