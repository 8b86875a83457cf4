// The terms that a match is flown on, in words.
import { type Mode, roomMode } from '../../api/rooms.ts';

export const RANKED_PERCENT = 100;

export const MODE_CARDS: Record<Mode, { name: string; description: string }> = {
  classic: { name: 'Classic', description: 'Wave after wave, with a boss to end each stage.' },
  swarm: { name: 'Swarm', description: 'Fleets by the hundred, until the sky is full.' },
};

/** A room that was updated before this page may name a mode that the page has no card for. */
export function modeName(mode: string): string {
  const known = roomMode.safeParse(mode);
  return known.success ? MODE_CARDS[known.data].name : mode;
}
