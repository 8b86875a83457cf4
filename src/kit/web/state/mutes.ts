import * as z from 'zod/mini';
import { saved } from '../browser/saved.ts';
import { watched } from '../browser/watched.ts';

/** Past this, the pilot who was muted longest ago is heard again. */
export const MAX_MUTES = 200;

const stored = saved('mutes', 1, z.array(z.string()).check(z.maxLength(MAX_MUTES)));
const current = watched<readonly string[]>(stored.read() ?? []);

/** The ids of the pilots whose lines and pings this browser hides. */
export const useMutes = current.useValue;
export const isMuted = (pilotId: string): boolean => current.get().includes(pilotId);

/** A block silences a pilot as a mute does, but only the Friends panel undoes it. */
export const isSilenced = (pilotId: string): boolean =>
  isMuted(pilotId) || blocks.get().includes(pilotId);
export const useSilenced = (): string[] => [...useMutes(), ...blocks.useValue()];

export function setMuted(pilotId: string, muted: boolean): void {
  // Read afresh, so as not to undo what another tab has changed.
  const others = (stored.read() ?? []).filter((id) => id !== pilotId);
  const changed = muted ? [...others, pilotId].slice(-MAX_MUTES) : others;
  stored.write(changed);
  current.set(changed);
}

// A room's chat arrives before the social socket's lists, so the last list heard is kept.
const storedBlocks = saved('blocks', 1, z.array(z.string()));

/** The ids of the pilots whom this pilot has blocked. */
const blocks = watched<readonly string[]>(storedBlocks.read() ?? []);

export function saveBlocks(pilotIds: string[]): void {
  if (pilotIds.join() === blocks.get().join()) return;
  storedBlocks.write(pilotIds);
  blocks.set(pilotIds);
}
