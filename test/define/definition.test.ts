import { expect, test } from 'vitest';
import { nameOf } from '../../src/kit/define/definition.ts';
import { GameError } from '../../src/kit/define/errors.ts';
import { axis, button, choice, defineGame, toggle } from '../../src/public/kit.ts';
import dash from './dash.ts';

test.each([
  [{ id: undefined }, /id must be 1 to 32 letters.*but is missing/],
  [{ id: 'my game' }, /id must be .*but is "my game"/],
  [{ id: 'a'.repeat(33) }, /id must be 1 to 32/],
  [{ seats: 17 }, /seats must be a whole number from 1 to 16, but is 17/],
  [{ seats: 0 }, /seats must be/],
  [{ seats: '8' }, /seats must be .*but is "8"/],
  [{ tickRate: 61 }, /tickRate must be a whole number from 1 to 60/],
  [{ tickRate: 0.5 }, /tickRate must be .*but is 0.5/],
  [{ tickRate: Number.NaN }, /tickRate must be .*but is NaN/],
  [{ input: [axis()] }, /input must be an object/],
  [{ input: { x: axis } }, /input.x must be the result of calling .*but is a function/],
  [{ input: { x: axis({ steps: 0 }) } }, /input.x.steps must be from 1 to 1024/],
  [{ input: { x: axis({ keys: ['KeyA'] }) } }, /input.x.keys must be two key codes/],
  [{ input: { go: button({ pad: 'z' }) } }, /input.go.pad must be one of a, b/],
  [{ step: undefined }, /step must be a function, but is missing/],
  [{ score: 0 }, /score must be a function/],
  [{ bot: {} }, /bot must be a function/],
  [{ minPlayers: 9 }, /minPlayers must be a whole number from 1 to 8/],
  [{ lowerIsBetter: 'yes' }, /lowerIsBetter must be one of true, false/],
  [{ name: ' ' }, /name must be 1 to 40 characters/],
  [{ colours: { accent: 'red' } }, /colours.accent must be written #rrggbb/],
  [{ options: { laps: [1, 2] } }, /options.laps must be the result of calling choice/],
  [{ options: { laps: choice([]) } }, /options.laps must be 1 to 16 different/],
  [{ options: { map: choice(['Ice', 'ice']) } }, /options.map must be 1 to 16 different/],
  [{ options: { laps: choice([1, 2], { default: 3 }) } }, /laps.default must be one of 1, 2/],
  [{ previous: [dash] }, /previous version must be given an id that no other version has/],

  [{ tickRate: undefined, tickrate: 20 }, /no part called tickrate. Did you mean tickRate\?/],
  [{ min_players: 2 }, /Did you mean minPlayers\?/],
  [{ colors: {} }, /Did you mean colours\?/],
  [{ inputs: {} }, /Did you mean input\?/],
  [{ update() {} }, /no part called update. It can have id, seats, .*step/],
  [{ input: { go: button({ keys: ['KeyE'] }) } }, /Did you mean input.go.key\?/],
  [{ options: { fog: toggle({ Default: true }) } }, /Did you mean options.fog.default\?/],
  [{ colours: { seat: ['#ffffff'] } }, /Did you mean colours.seats\?/],
])('a game with %j is refused, with the cause', (parts, message) => {
  expect(() => defineGame({ ...dash, ...parts })).toThrow(GameError);
  expect(() => defineGame({ ...dash, ...parts })).toThrow(message);
});

test.each([
  { seats: 1, tickRate: 1, input: {} },
  { seats: 16, tickRate: 60, id: 'Space_Race.v2', minPlayers: 16 },
  { options: { laps: choice([3, 5]), fog: toggle() }, previous: [{ ...dash, id: 'dash-0' }] },
])('a game with %j is accepted as it is', (parts) => {
  const game = { ...dash, ...parts };
  expect(defineGame(game)).toBe(game);
});

test('a game with no name is named after its id', () => {
  const names = ['space-race-2', 'dash', 'tag_v1.2', '2048'].map((id) => nameOf({ id }));
  expect(names).toEqual(['Space race', 'Dash', 'Tag', '2048']);
});
