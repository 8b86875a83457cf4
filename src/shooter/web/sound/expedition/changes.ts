import type { Frame } from '../../../client/frame.ts';
import { shipAt } from '../../../sim/index.ts';
import { plain, type Sound } from '../effects.ts';
import { EXPEDITION_EFFECTS as FX } from './effects.ts';

/** What makes a sound when it changes, though no event reports it. */
export function watch({ next, confirmed, seat, film }: Frame) {
  const rays = next.journey?.rays ?? [];
  const casters = (live: boolean) => rays.filter((ray) => ray.live === live).map(({ id }) => id);
  const outfit = shipAt(confirmed, seat)?.outfit;
  return {
    take: film?.take,
    warning: casters(false),
    burning: casters(true),
    /** Which draft is on offer, since a second can follow the first with no gap. */
    offer: outfit?.offer ? outfit.drafted : undefined,
    podSide: shipAt(next, seat)?.force?.side,
  };
}

export type Watched = ReturnType<typeof watch>;

export function changeSounds(before: Watched, now: Watched): Sound[] {
  // Nothing happened at a seek, however much is different.
  if (before.take !== now.take) return [];
  const began = (rays: 'warning' | 'burning') => now[rays].some((id) => !before[rays].includes(id));
  const sounds: Sound[] = [];
  if (began('warning')) sounds.push(plain(FX.rayWarning));
  if (began('burning')) sounds.push(plain(FX.rayBurn));
  if (now.offer !== undefined && now.offer !== before.offer) sounds.push(plain(FX.offer));
  if (now.podSide && before.podSide && now.podSide !== before.podSide) {
    sounds.push({ ...plain(FX.podTurned), semitones: now.podSide > 0 ? 0 : -5 });
  }
  return sounds;
}
