import { expect, test } from 'vitest';
import { pilotChanges } from '../../src/kit/api/pilots.ts';
import { createRig } from '../sim/rig.ts';
import { toy } from '../toy/game.ts';

test("the room and the API keep to a game's number of skins", async () => {
  const game = { ...toy, skins: 2 };
  const pilot = await createRig({ game }).join();
  pilot.send('SetSkin', { skin: 3 });
  expect(pilot.last('Notice').text).toBe('The skin must be 1 to 2');
  pilot.send('SetWingmen', { count: 5 });
  expect(new Set(pilot.state.seats.map(({ skin }) => skin))).toEqual(new Set([1, 2]));
  const accepts = (skin) => pilotChanges(game).safeParse({ skin }).success;
  expect([2, 3].map(accepts)).toEqual([true, false]);
});
