import { noteActivity } from '../browser/attention.ts';
import { watched } from '../browser/watched.ts';
import { page } from '../game/page.ts';
import { device } from './device.ts';
import { onInterruption, topDialog, uiHasFocus } from './focus.ts';
import { chooseFocused, moveFocus } from './menu-focus.ts';
import { heldPing, padButtons, padSticks } from './pad-layout.ts';
import { CENTRED, DIRECTIONS, Pad } from './stick.ts';

const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 130;
/** A pilot still hammering the fire button as a match ends must not skip its results. */
const SETTLE_MS = 600;

/** The `Pad` buttons held on all pads together. */
export const padHeld = watched(0);
const AT_REST = { sticks: padSticks({ axes: [] }), dpad: 0 };
/** For a game with axes: the sticks, and the directions that are held on the d-pad itself. */
export const padAnalog = watched(AT_REST);
/** The kind of ping that a pad holds. */
export const padPing = watched<number | null>(null);
/** The id of the pad that was used last. */
export const padId = watched('');
/** While the pad plays the game it leaves the menus alone. */
export const padInGame = watched(false);

let polling = false;
let repeatAt = 0;
let lastInGameAt = -Infinity;

/** Pads send no events for their buttons, so they are polled for as long as one is connected. */
export function watchGamepads(): void {
  addEventListener('gamepadconnected', () => {
    if (!polling) poll(performance.now());
  });
  onInterruption(() => {
    if (!document.hidden) return;
    padAnalog.set(AT_REST);
    padHeld.set(0);
  });
}

function readAnalog(pads: Gamepad[]): void {
  const all = pads.map(({ axes, mapping }) =>
    padSticks({ axes: mapping === 'standard' ? axes : axes.slice(0, 2) }),
  );
  const pushed = (side: 'left' | 'right') =>
    all.find((sticks) => sticks[side] !== CENTRED)?.[side] ?? CENTRED;
  const sticks = { left: pushed('left'), right: pushed('right') };
  const buttons = pads.reduce(
    (held, pad) => held | padButtons({ axes: [], buttons: pad.buttons }),
    0,
  );
  const dpad = buttons & DIRECTIONS;
  const resting = sticks.left === CENTRED && sticks.right === CENTRED && dpad === 0;
  padAnalog.set(resting ? AT_REST : { sticks, dpad });
}

function poll(now: number): void {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  polling = pads.length > 0;
  if (polling) requestAnimationFrame(poll);

  const used = document.hasFocus() ? pads.filter((pad) => padButtons(pad) !== 0) : [];
  const held = used.reduce((keys, pad) => keys | padButtons(pad), 0);
  const pressed = held & ~padHeld.get();
  if (pressed && used[0]) {
    noteActivity();
    padId.set(used[0].id);
    device.set('gamepad');
  }

  // In other mappings these axes may be triggers, which rest at one end.
  const standard = document.hasFocus() ? pads.filter((pad) => pad.mapping === 'standard') : [];
  const pings = standard.map(({ axes, buttons }) =>
    heldPing({ axes: page.analog?.right ? [] : axes, buttons }, padPing.get()),
  );
  padPing.set(pings.find((kind) => kind !== null) ?? null);

  const dialog = topDialog();
  if (page.analog) readAnalog(document.hasFocus() ? pads : []);
  padHeld.set(held);
  if (padInGame.get() && !uiHasFocus()) {
    lastInGameAt = now;
    // A stick that is still pushed when a menu opens leaves its focus where it is.
    repeatAt = Infinity;
  } else if (dialog && pressed & (Pad.b | Pad.start)) dialog.close();
  else if (dialog || now - lastInGameAt > SETTLE_MS) steerMenus(held, pressed, now);
}

function steerMenus(held: number, pressed: number, now: number): void {
  if (pressed & Pad.a) chooseFocused();
  const direction = held & DIRECTIONS;
  const fresh = pressed & DIRECTIONS;
  // A stick that only wobbles onto a diagonal is not a new press.
  if (!direction || (fresh !== direction && now < repeatAt)) return;
  repeatAt = now + (fresh ? FIRST_REPEAT_MS : REPEAT_MS);
  moveFocus(direction);
}
