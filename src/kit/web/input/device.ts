import type { Device } from '../../../shooter/web/controls/lessons.ts';
import { watched } from '../browser/watched.ts';

/** What the pilot last used, which decides the controls and prompts that are shown. */
export const device = watched<Device>(
  matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard',
);
