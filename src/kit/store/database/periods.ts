import type { Period } from '../../api/leaderboard.ts';

export const DAY_MS = 86_400_000;

/** Names the periods that hold a moment: a week by its Monday, and a month by itself, in UTC. */
export function periodsAt(time: number): Record<Period, string> {
  const date = new Date(time);
  const monday = new Date(time - ((date.getUTCDay() + 6) % 7) * DAY_MS);
  return {
    all: 'all',
    week: monday.toISOString().slice(0, 'YYYY-MM-DD'.length),
    month: date.toISOString().slice(0, 'YYYY-MM'.length),
  };
}
