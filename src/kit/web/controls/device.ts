import { watched } from '../watched.ts';
import type { Device } from './lessons.ts';

/** What the pilot last used, which decides the controls and prompts that are shown. */
export const device = watched<Device>(
  matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard',
);
