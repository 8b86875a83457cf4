import { page } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { isBrowserKey } from './reserved-keys.ts';
import { playsEffects, settings, useSettings } from './settings.ts';

/** Each action's key, by its place on the keyboard (`KeyboardEvent.code`). */
export type Bindings = Readonly<Record<string, string>>;

export const actions = () => Object.entries(page.actions ?? {});

/** A game may have a letter of the kit's for itself. */
const isLeftToKit = (key: string) => actions().every(([, { code }]) => code !== key);

export const menuKeys = () => ['Escape', 'KeyP'].filter(isLeftToKit);
export const muteKey = () =>
  (page.sound || playsEffects.get()) && isLeftToKit('KeyM') ? 'KeyM' : undefined;

const byArrow = (code: string) => actions().find(([, { arrow }]) => arrow === code)?.[0];

/** Why a key cannot be bound, as the rest of a sentence that starts with its label. */
export function refusalOf(code: string): string | null {
  if (byArrow(code)) return t('always works as it is');
  if (menuKeys().includes(code)) return 'opens the menu';
  if (code === muteKey()) return 'mutes the sound';
  return isBrowserKey(code) ? 'belongs to the browser' : null;
}

export function actionOf(bindings: Bindings, code: string): string | undefined {
  return byArrow(code) ?? Object.keys(bindings).find((action) => bindings[action] === code);
}

/** The bits that a key sets. A game may give one key to several actions. */
export const keysOf = (bindings: Bindings, code: string): number =>
  actions().reduce(
    (all, [action, { keys, arrow }]) =>
      code === arrow || code === bindings[action] ? all | keys : all,
    0,
  );

/** An action that had the key takes the freed one, so that none is ever left without a key. */
export function rebound(bindings: Bindings, action: string, code: string): Bindings {
  const holder = actionOf(bindings, code) ?? action;
  return { ...bindings, [holder]: bindings[action] ?? code, [action]: code };
}

/** The stored bindings if they give each action a usable key of its own, and else the game's. */
function usable(stored: Bindings): Bindings {
  const codes = new Set(actions().map(([action]) => stored[action] ?? ''));
  const whole = codes.size === actions().length && ![...codes].some(refusalOf);
  return Object.fromEntries(
    actions().map(([action, { code }]) => [action, (whole && stored[action]) || code]),
  );
}

export const currentBindings = () => usable(settings().bindings);

export const useBindings = () => usable(useSettings().bindings);
