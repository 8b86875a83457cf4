// What the controls do on every screen. Importing this module starts it.
import { muteKey } from '../state/bindings.ts';
import { changeSettings, settings } from '../state/settings.ts';
import { device } from './device.ts';
import { typing } from './focus.ts';
import { watchGamepads } from './gamepad.ts';
import { askForLayout, learnKey } from './keyboard-layout.ts';

function press(event: KeyboardEvent): void {
  // A phone's on-screen keyboard is no sign of a real one.
  if (typing()) return;
  device.set('keyboard');
  const plain = !(event.repeat || event.ctrlKey || event.altKey || event.metaKey);
  if (event.code === muteKey() && plain) changeSettings({ muted: !settings().muted });
}

function point({ pointerType }: PointerEvent): void {
  device.set(pointerType === 'mouse' ? 'keyboard' : 'touch');
}

/** Style sheets lay the page out by it. */
const markDevice = () => document.documentElement.setAttribute('data-device', device.get());

addEventListener('keydown', learnKey, { capture: true });
addEventListener('keydown', press);
// Not on the way down: the page would shift under the finger before its tap had landed.
addEventListener('pointerup', (event) => setTimeout(point, 0, event), { capture: true });
addEventListener('focus', askForLayout);
markDevice();
device.subscribe(markDevice);
askForLayout();
watchGamepads();
