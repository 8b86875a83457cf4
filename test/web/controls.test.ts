import { expect, test, vi } from 'vitest';
import { setPage } from '../../src/kit/web/game/page.ts';
import { autofires } from '../../src/kit/web/input/autofire.ts';
import { keyLabel } from '../../src/kit/web/input/key-labels.ts';
import { padButtons, padKeys } from '../../src/kit/web/input/pad-layout.ts';
import { dragStick, Pad, stickButtons } from '../../src/kit/web/input/stick.ts';
import { shooter } from '../../src/shooter/game.ts';
import { Key } from '../../src/shooter/sim/index.ts';
import { ACTIONS, autofire } from '../../src/shooter/web/controls/actions.ts';
import {
  lessonDue,
  lessonsDone,
  lessonsForBossFight,
} from '../../src/shooter/web/controls/lessons.ts';
import { padLabels } from '../../src/shooter/web/controls/pad-labels.ts';

// The rest of the kit's page needs a browser.
vi.mock('../../src/kit/web/index.ts', () => import('../../src/kit/web/input/stick.ts'));
setPage({ game: shooter, name: 'Edgewing', actions: ACTIONS });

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
  expect(padKeys(stickButtons({ x: Math.cos(angle), y: Math.sin(angle) }, 0.3))).toBe(keys);
});

test('a floating stick trails the thumb, so a short move turns the ship round', () => {
  const landed = { centre: { x: 100, y: 100 }, push: { x: 0, y: 0 } };
  expect(dragStick(landed, landed.centre, 40)).toEqual(landed);
  const far = dragStick(landed, { x: 300, y: 100 }, 40);
  expect(far).toEqual({ centre: { x: 260, y: 100 }, push: { x: 40, y: 0 } });
  expect(stickButtons(dragStick(far, { x: 240, y: 100 }, 40).push, 10)).toBe(Pad.left);
});

test('a worn stick at rest presses nothing', () => {
  expect(padButtons(pad([0.2, -0.2]))).toBe(0);
});

test('the stick, the d-pad and the buttons work together', () => {
  expect(padKeys(padButtons(pad([0.9, 0], 12, 7, 2)))).toBe(
    Key.right | Key.up | Key.fire | Key.charge,
  );
});

test('a pad’s buttons go by what is printed on them', () => {
  expect(padLabels('Wireless Controller (Vendor: 054c Product: 09cc)').charge).toBe('□');
  expect(padLabels('Xbox Wireless Controller').charge).toBe('X');
});

test('menu buttons never reach the room', () => {
  expect(padKeys(Pad.a | Pad.start)).toBe(Key.fire);
});

test('autofire rests while charging, and by default is only for touch', () => {
  expect(autofire(0)).toBe(Key.fire);
  expect(autofire(Key.charge)).toBe(Key.charge);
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
