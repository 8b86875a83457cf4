// What a game needs from the kit in order to have a page.
export { startPage } from './app.tsx';
export { GESTURES } from './browser/gestures.ts';
export { type Feed, useFigures } from './game/feed.ts';
export type * from './game/game-page.ts';
export type { RecapProps } from './game/recap.ts';
export { autofires } from './input/autofire.ts';
export { device } from './input/device.ts';
export { onInterruption } from './input/focus.ts';
export { padId } from './input/gamepad.ts';
export { useKeyLabels } from './input/keyboard-layout.ts';
export { padKeys } from './input/pad-layout.ts';
export { dragStick, type FloatingStick, Pad, stickButtons } from './input/stick.ts';
export { useBindings } from './state/bindings.ts';
export {
  changeSettings,
  onSettings,
  reducedMotion,
  settings,
  useSettings,
} from './state/settings.ts';
export { Avatar, seatAccent } from './ui/avatar.tsx';
export { formatNumber } from './ui/format.ts';
export { lazy } from './ui/lazy.tsx';
export { Lettering } from './ui/lettering.tsx';
