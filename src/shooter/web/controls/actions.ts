import { type Action, Pad } from '../../../kit/web/index.ts';
import { Key } from '../../sim/index.ts';

export const ACTIONS: Record<keyof typeof Key, Action> = {
  up: { name: 'Up', keys: Key.up, code: 'KeyW', arrow: 'ArrowUp', pad: Pad.up },
  down: { name: 'Down', keys: Key.down, code: 'KeyS', arrow: 'ArrowDown', pad: Pad.down },
  left: { name: 'Left', keys: Key.left, code: 'KeyA', arrow: 'ArrowLeft', pad: Pad.left },
  right: { name: 'Right', keys: Key.right, code: 'KeyD', arrow: 'ArrowRight', pad: Pad.right },
  fire: { name: 'Fire', keys: Key.fire, code: 'Space', pad: Pad.a | Pad.rightTrigger },
  charge: { name: 'Charge', keys: Key.charge, code: 'ShiftLeft', pad: Pad.x | Pad.leftTrigger },
  previousWeapon: {
    name: 'Previous weapon, turn pod',
    keys: Key.previousWeapon,
    code: 'KeyQ',
    pad: Pad.leftBumper,
  },
  nextWeapon: {
    name: 'Next weapon, turn pod',
    keys: Key.nextWeapon,
    code: 'KeyE',
    pad: Pad.y | Pad.rightBumper,
  },
  force: { name: 'Force', keys: Key.force, code: 'KeyF', pad: Pad.b },
};

/** Autofire stops while the wave cannon charges. */
export const autofire = (keys: number): number => (keys & Key.charge ? keys : keys | Key.fire);
