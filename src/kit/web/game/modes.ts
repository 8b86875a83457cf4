// The terms that a match is flown on, in words.

export const RANKED_PERCENT = 100;

export const MODE_CARDS: Record<string, { name: string; description: string }> = {
  classic: { name: 'Classic', description: 'Wave after wave, with a boss to end each stage.' },
  swarm: { name: 'Swarm', description: 'Fleets by the hundred, until the sky is full.' },
};

/** A room that was updated before this page may name a mode that the page has no card for. */
export function modeName(mode: string): string {
  return MODE_CARDS[mode]?.name ?? mode;
}
