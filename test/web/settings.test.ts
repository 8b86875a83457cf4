import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { canSave } from '../../src/kit/web/browser/saved.ts';
import { setPage } from '../../src/kit/web/game/page.ts';
import { actionOf, currentBindings, rebound, refusalOf } from '../../src/kit/web/state/bindings.ts';
import { shooter } from '../../src/shooter/game.ts';
import { Key } from '../../src/shooter/sim/index.ts';
import { ACTIONS } from '../../src/shooter/web/controls/actions.ts';

// The rest of the kit's page needs a browser.
vi.mock('../../src/kit/web/index.ts', () => import('../../src/kit/web/input/stick.ts'));
setPage({ game: shooter, name: 'Edgewing', actions: ACTIONS, sound: {} });
const DEFAULT_BINDINGS = currentBindings();

afterEach(() => vi.unstubAllGlobals());

function useStorage(items = {}) {
  vi.stubGlobal('localStorage', {
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => Object.assign(items, { [key]: text }),
  });
}

function loadPage() {
  vi.resetModules();
  return import('../../src/kit/web/state/settings.ts');
}

test('a change is announced, and remembered on the next visit', async () => {
  useStorage();
  const { changeSettings, onSettings } = await loadPage();
  const heard = [];
  const stop = onSettings(({ musicVolume }) => heard.push(musicVolume));
  changeSettings({ musicVolume: 0.25 });
  stop();
  changeSettings({ muted: true });
  expect(heard).toEqual([0.25]);
  expect((await loadPage()).settings()).toMatchObject({ musicVolume: 0.25, muted: true });
});

test('two tabs do not undo each other’s changes', async () => {
  useStorage();
  const [first, second] = [await loadPage(), await loadPage()];
  first.changeSettings({ colourBlind: true });
  second.changeSettings({ muted: true });
  expect((await loadPage()).settings()).toMatchObject({ colourBlind: true, muted: true });
});

test('damaged fields take their defaults and the rest are kept', async () => {
  const bindings = { ...DEFAULT_BINDINGS, fire: 'KeyW' };
  useStorage({ 'edgewing.settings.v1': JSON.stringify({ musicVolume: 7, muted: true, bindings }) });
  const { settings, DEFAULT_SETTINGS } = await loadPage();
  expect(settings()).toEqual({ ...DEFAULT_SETTINGS, muted: true, bindings });
  (await import('../../src/kit/web/game/page.ts')).setPage({ actions: ACTIONS });
  const reloaded = await import('../../src/kit/web/state/bindings.ts');
  expect(reloaded.currentBindings()).toEqual(DEFAULT_BINDINGS);
});

test('where storage throws, settings last as long as the page', async () => {
  const refuse = () => {
    throw new Error('Denied');
  };
  vi.stubGlobal('localStorage', { getItem: refuse, setItem: refuse });
  const { settings, changeSettings } = await loadPage();
  changeSettings({ muted: true });
  changeSettings({ colourBlind: true });
  expect(settings()).toMatchObject({ muted: true, colourBlind: true });
  expect(canSave()).toBe(false);
});

test('motion follows the system until it is overridden', async () => {
  useStorage();
  vi.stubGlobal('matchMedia', () => ({ matches: true }));
  const { reducedMotion, changeSettings } = await loadPage();
  expect(reducedMotion()).toBe(true);
  changeSettings({ motion: 'full' });
  expect(reducedMotion()).toBe(false);
});

test('after any rebinding, each of the game’s keys has a key of its own and arrows fly', () => {
  const code = fc.constantFrom(...Object.values(DEFAULT_BINDINGS), 'KeyJ', 'Enter');
  const changes = fc.array(fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), code));
  const holds = fc.property(changes, (steps) => {
    let bindings = DEFAULT_BINDINGS;
    for (const [action, key] of steps) {
      bindings = rebound(bindings, action, key);
      expect(bindings[action]).toBe(key);
    }
    for (const action of Object.keys(Key))
      expect(actionOf(bindings, bindings[action])).toBe(action);
    expect(actionOf(bindings, 'ArrowUp')).toBe('up');
  });
  fc.assert(holds, { seed: 1 });
});

test.each(['ArrowUp', 'Escape', 'KeyP', 'KeyM', 'ControlLeft', 'F5', ''])(
  'the key %j cannot be bound, for a stated reason',
  (code) => expect(refusalOf(code)).toEqual(expect.any(String)),
);
