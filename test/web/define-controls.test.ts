import fc from 'fast-check';
import { expect, test } from 'vitest';
import { axis, button, inputLayout } from '../../src/kit/define/input.ts';
import { actionsOf } from '../../src/kit/web/define/controls/actions.ts';
import { instructions } from '../../src/kit/web/define/controls/guide.ts';
import { controlsIn, schemeOf } from '../../src/kit/web/define/controls/scheme.ts';
import { touchLayout } from '../../src/kit/web/define/controls/touch-layout.ts';
import { keyLabel } from '../../src/kit/web/input/key-labels.ts';
import { analogPush, CENTRED } from '../../src/kit/web/input/stick.ts';

const KIT_KEYS = /^(Escape|Enter|Key[PMT]|Digit[1-6])$/;

/** The input that those keys and sticks give. */
function play(input, codes, sticks = {}) {
  const layout = inputLayout(input);
  const { actions, analog } = actionsOf(schemeOf(input), layout);
  const held = Object.values(actions)
    .filter(({ code, arrow }) => codes.includes(code) || codes.includes(arrow))
    .reduce((all, { keys }) => all | keys, 0);
  return layout.unpack(analog.pack(held, { left: CENTRED, right: CENTRED, ...sticks }));
}

const guide = (input, device) =>
  instructions(schemeOf(input), device, {
    bindings: {},
    labelOf: (code) => keyLabel(code, new Map()),
  }).map(({ does, ways }) => `${does}: ${ways.map((way) => way.join(' ')).join(' or ')}`);

test('axes go by their names, in whatever order they are declared', () => {
  const input = { aimY: axis(), move_y: axis(), aimX: axis(), moveX: axis(), fire: button() };
  expect(play(input, ['KeyW', 'ArrowRight', 'KeyJ', 'KeyK', 'Space'])).toEqual({
    moveX: 1,
    move_y: -1,
    aimX: -1,
    aimY: 1,
    fire: true,
  });
  expect(guide(input, 'keyboard')).toEqual([
    'Move: W A S D or ↑ ← ↓ →',
    'Aim: I J K L',
    'Fire: Space',
  ]);
  expect(guide(input, 'gamepad')).toEqual(['Move: Left stick', 'Aim: Right stick', 'Fire: RT']);
});

test('axes with names that tell nothing go by their order', () => {
  const input = { a: axis(), b: axis(), c: axis(), d: axis(), e: axis() };
  const sticks = { left: { x: 0.5, y: -0.25 }, right: { x: -1, y: 0 } };
  expect(play(input, ['KeyK', 'Space'], sticks)).toEqual({ a: 0.5, b: -0.25, c: -1, d: 1, e: -1 });
});

test('a lone y is up and down, and a throttle is 1 when pushed forward', () => {
  expect(play({ y: axis() }, ['KeyW'])).toEqual({ y: -1 });
  const car = { throttle: axis(), steer: axis() };
  expect(play(car, ['ArrowUp', 'KeyA'])).toEqual({ throttle: 1, steer: -1 });
  expect(play(car, [], { left: { x: 0, y: -0.5 } })).toEqual({ throttle: 0.5, steer: 0 });
});

test('opposite keys cancel', () => {
  expect(play({ x: axis() }, ['KeyA', 'ArrowRight'])).toEqual({ x: 0 });
});

test('what is declared comes first, and the defaults go round it', () => {
  const input = {
    jump: button(),
    x: axis({ stick: 'rightX', keys: ['KeyZ', 'KeyC'] }),
    dash: button({ key: 'Space', pad: 'rightTrigger', label: 'Zoom' }),
  };
  expect(guide(input, 'keyboard')).toEqual(['Aim: Z C', 'Jump: Shift', 'Zoom: Space']);
  expect(guide(input, 'gamepad')).toEqual(['Aim: Right stick', 'Jump: LT', 'Zoom: RT']);
});

test('a key that a page cannot have gives way to one that it can', () => {
  const input = { duck: button({ key: 'ControlLeft' }), quit: button({ key: 'Escape' }) };
  expect(guide(input, 'keyboard')).toEqual(['Duck: Space', 'Quit: Shift']);
});

test('four direction buttons are WASD, the arrows and a d-pad', () => {
  const input = { bomb: button(), up: button(), down: button(), left: button(), right: button() };
  expect(guide(input, 'keyboard')).toEqual(['Move: W A S D or ↑ ← ↓ →', 'Bomb: Space']);
  expect(guide(input, 'gamepad')).toEqual(['Move: D-pad', 'Bomb: A']);
  expect(guide(input, 'touch')).toEqual(['Move: D-pad', 'Bomb: Button']);
});

test('every control of any input has a key of its own, and a place on a touch screen', () => {
  const names = 'x y aimX aimY steer throttle up down left right moveUp fire'.split(' ');
  const name = fc.oneof(fc.constantFrom(...names), fc.stringMatching(/^[a-w]{2}\d$/));
  const inputs = fc.oneof(
    fc.dictionary(name, fc.constantFrom(axis({ steps: 1 }), button()), {
      maxKeys: 16,
      size: 'max',
    }),
    fc.dictionary(name, fc.constant(button()), { minKeys: 26, maxKeys: 26 }),
    fc.dictionary(name, fc.constant(axis({ steps: 1 })), { minKeys: 16, maxKeys: 16 }),
  );
  fc.assert(
    fc.property(inputs, (input) => {
      const scheme = schemeOf(input);
      const controls = controlsIn(scheme);
      const keys = controls.flatMap(({ code, arrow }) => (arrow ? [code, arrow] : [code]));
      expect(new Set(keys).size).toBe(keys.length);
      expect(keys.filter((key) => !key || KIT_KEYS.test(key))).toEqual([]);
      const pads = controls.flatMap(({ pad }) => pad ?? []);
      expect(new Set(pads).size).toBe(pads.length);

      const { left, right, buttons } = touchLayout(scheme);
      const onPads = [left, right].flatMap(
        (pad) => pad?.controls ?? pad?.axes.flatMap(({ ends }) => ends) ?? [],
      );
      expect(new Set([...onPads, ...buttons])).toEqual(new Set(controls));
      for (const { id, code } of scheme.buttons) expect(play(input, [code])[id]).toBe(true);
      for (const { field, ends } of scheme.axes) {
        expect(ends.map(({ code }) => play(input, [code])[field])).toEqual([-1, 1]);
      }
    }),
    { seed: 14, numRuns: 50 },
  );
});

test('a stick rests inside its dead zone, and then rises to 1 without a jump', () => {
  const pushes = [0.19, 0.21, 0.575, 0.95, 1].map((x) => analogPush({ x, y: 0 }, 0.2).x);
  expect(pushes.map((push) => push.toFixed(2))).toEqual(['0.00', '0.01', '0.50', '1.00', '1.00']);
});
