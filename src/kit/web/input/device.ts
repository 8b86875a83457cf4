import { watched } from '../browser/watched.ts';

export type Device = 'keyboard' | 'gamepad' | 'touch';

/** What the pilot last used, which decides the controls and prompts that are shown. */
export const device = watched<Device>(
  matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard',
);
