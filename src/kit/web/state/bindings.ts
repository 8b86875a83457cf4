import * as z from 'zod';
import type { Key } from '../../../shooter/sim/index.ts';

export type Action = keyof typeof Key;

export const ACTIONS = [
  'up',
  'down',
  'left',
  'right',
  'fire',
  'charge',
  'previousWeapon',
  'nextWeapon',
  'force',
] as const satisfies Action[];

/** Each action's key, by its place on the keyboard (`KeyboardEvent.code`). */
export type Bindings = Record<Action, string>;

export const ACTION_NAMES: Record<Action, string> = {
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
  fire: 'Fire',
  charge: 'Charge',
  previousWeapon: 'Previous weapon',
  nextWeapon: 'Next weapon',
  force: 'Force',
};

export const DEFAULT_BINDINGS: Bindings = {
  up: 'KeyW',
  down: 'KeyS',
  left: 'KeyA',
  right: 'KeyD',
  fire: 'Space',
  charge: 'ShiftLeft',
  previousWeapon: 'KeyQ',
  nextWeapon: 'KeyE',
  force: 'KeyF',
};

export const MENU_KEYS = ['Escape', 'KeyP'];
export const MUTE_KEY = 'KeyM';

const ARROWS: Record<string, Action> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

/** Control with W closes the tab, and Caps Lock reports no release on macOS. */
const BROWSER_KEYS = /^(|Unidentified|Tab|CapsLock|ContextMenu|F\d+|(Control|Alt|Meta)\w+)$/;

/** Why a key cannot be bound, as the rest of a sentence that starts with its label. */
export function refusalOf(code: string): string | null {
  if (code in ARROWS) return 'always flies the ship';
  if (MENU_KEYS.includes(code)) return 'opens the menu';
  if (code === MUTE_KEY) return 'mutes the sound';
  return BROWSER_KEYS.test(code) ? 'belongs to the browser' : null;
}

export function actionOf(bindings: Bindings, code: string): Action | undefined {
  return ARROWS[code] ?? ACTIONS.find((action) => bindings[action] === code);
}

/** An action that had the key takes the freed one, so that none is ever left without a key. */
export function rebound(bindings: Bindings, action: Action, code: string): Bindings {
  const holder = actionOf(bindings, code) ?? action;
  return { ...bindings, [holder]: bindings[action], [action]: code };
}

export const bindingsSchema = z
  .record(
    z.enum(ACTIONS),
    z.string().refine((code) => !refusalOf(code)),
  )
  .refine((bindings) => new Set(Object.values(bindings)).size === ACTIONS.length);
