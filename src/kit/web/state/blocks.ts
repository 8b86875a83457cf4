import * as z from 'zod';
import { saved } from '../browser/saved.ts';
import { watched } from '../browser/watched.ts';

// A room's chat arrives before the social socket's lists, so the last list heard is kept.
const stored = saved('blocks', 1, z.array(z.string()));

/** The ids of the pilots whom this pilot has blocked. */
export const blocks = watched<readonly string[]>(stored.read() ?? []);

export function keepBlocks(pilotIds: string[]): void {
  if (pilotIds.join() === blocks.get().join()) return;
  stored.write(pilotIds);
  blocks.set(pilotIds);
}
