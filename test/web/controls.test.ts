import { expect, test } from 'vitest';
import { keyLabel } from '../../src/kit/web/input/key-labels.ts';
import { autofires, mixKeys } from '../../src/kit/web/input/mixer.ts';
import { Menu, padKeys, padLabels } from '../../src/kit/web/input/pad-layout.ts';
import { dragStick, stickKeys } from '../../src/kit/web/input/stick.ts';
import { Key } from '../../src/shooter/sim/index.ts';
import {
  lessonDue,
  lessonsDone,
  lessonsForBossFight,
} from '../../src/shooter/web/controls/lessons.ts';

const pad = (axes, ...held) => ({
  axes,
  buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: held.includes(index) })),
});

test.each([
  [0, Key.right],
  [22, Key.right],
  [23, Key.right | Key.down],
  [90, Key.down],
  [135, Key.left | Key.down],
  [180, Key.left],
  [225, Key.left | Key.up],
  [270, Key.up],
  [315, Key.right | Key.up],
])('a stick at %d degrees presses the nearest of eight directions', (degrees, keys) => {
  const angle = (degrees * Math.PI) / 180;
  expect(stickKeys({ x: Math.cos(angle), y: Math.sin(angle) }, 0.3)).toBe(keys);
});

test('a floating stick trails the thumb, so a short move turns the ship round', () => {
  const landed = { centre: { x: 100, y: 100 }, push: { x: 0, y: 0 } };
  expect(dragStick(landed, landed.centre, 40)).toEqual(landed);
  const far = dragStick(landed, { x: 300, y: 100 }, 40);
  expect(far).toEqual({ centre: { x: 260, y: 100 }, push: { x: 40, y: 0 } });
  expect(stickKeys(dragStick(far, { x: 240, y: 100 }, 40).push, 10)).toBe(Key.left);
});

test('a worn stick at rest presses nothing', () => {
  expect(padKeys(pad([0.2, -0.2]))).toBe(0);
});

test('the stick, the d-pad and the buttons work together', () => {
  expect(padKeys(pad([0.9, 0], 12, 7, 2))).toBe(Key.right | Key.up | Key.fire | Key.charge);
});

test('a pad’s buttons go by what is printed on them', () => {
  expect(padLabels('Wireless Controller (Vendor: 054c Product: 09cc)').charge).toBe('□');
  expect(padLabels('Xbox Wireless Controller').charge).toBe('X');
});

test('devices add up, and menu buttons never reach the room', () => {
  const held = { keyboard: Key.up, gamepad: Key.fire | Menu.choose, touch: Key.force };
  expect(mixKeys(held, false)).toBe(Key.up | Key.fire | Key.force);
});

test('autofire rests while charging, and by default is only for touch', () => {
  expect(mixKeys({ keyboard: 0, gamepad: 0, touch: 0 }, true)).toBe(Key.fire);
  expect(mixKeys({ keyboard: 0, gamepad: 0, touch: Key.charge }, true)).toBe(Key.charge);
  expect([autofires('touch', 'touch'), autofires('touch', 'keyboard')]).toEqual([true, false]);
});

test.each([
  ['KeyW', 'z', 'Z'],
  ['KeyW', ',', ','],
  ['KeyW', 'ц', 'Ц'],
  ['KeyW', undefined, 'W'],
  ['Minus', 'ß', 'ß'],
  ['Digit1', '&', '1'],
  ['Space', ' ', 'Space'],
  ['Numpad4', '4', 'Numpad 4'],
])('%s, where it types %j, is labelled %s', (code, typed, label) => {
  expect(keyLabel(code, new Map(typed ? [[code, typed]] : []))).toBe(label);
});

test('tapping charge, or the Force key without a pod, teaches nothing', () => {
  const pressed = Key.charge | Key.force;
  expect(lessonsDone({ pressed, beamFired: false, hasForce: false })).toEqual([]);
  expect(lessonsDone({ pressed, beamFired: true, hasForce: true })).toEqual(['charge', 'force']);
});

test('flying is taught first, then the rest in turns, and the Force only to its owner', () => {
  const turns = (unlearnt, hasForce) => [0, 1, 2].map((n) => lessonDue(unlearnt, hasForce, n));
  expect(turns(['move', 'charge'], false)).toEqual(['move', 'move', 'move']);
  expect(turns(['charge', 'force'], true)).toEqual(['charge', 'force', 'charge']);
  expect(turns(['force'], false)).toEqual([null, null, null]);
});

test('a boss fight is interrupted only to teach flying and firing', () => {
  expect(lessonsForBossFight(['fire', 'charge', 'weapon', 'force'])).toEqual(['fire']);
});
