import * as z from 'zod/mini';
import { oneOf, wholeNumber } from '../../api/fields.ts';
import { EXACT_RANKS, leaderboard, PERIODS } from '../../api/leaderboard.ts';
import { linkWords } from '../../api/text/links.ts';
import { defaultMode } from '../../game/game.ts';
import { page } from '../game/page.ts';
import { request } from '../state/http.ts';
import { knownPilot } from '../state/pilot.ts';

const PAGE_SIZE = 20;
export const LAST_PAGE = EXACT_RANKS / PAGE_SIZE;

export const CIRCLES = ['everyone', 'friends'] as const;

const numberUpTo = (min: number, max: number) =>
  z.catch(z.pipe(z.transform(Number), wholeNumber(min, max)), min);

/** A mangled link still opens a board: what cannot be read takes its default. */
const boardChoice = () =>
  z.object({
    among: z.catch(oneOf(CIRCLES), 'everyone'),
    period: z.catch(oneOf(PERIODS), 'all'),
    players: numberUpTo(0, page.game.seats),
    mode: z.catch(oneOf(Object.keys(page.game.modes)), defaultMode(page.game)),
    page: numberUpTo(1, LAST_PAGE),
  });
export type BoardChoice = z.infer<ReturnType<typeof boardChoice>>;

export const readChoice = (search: string): BoardChoice => boardChoice().parse(linkWords(search));

const asQuery = (fields: object) =>
  new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, String(value)]));

/** The address of a board, naming only what differs from the first one. */
export function boardPath(choice: BoardChoice): string {
  const query = asQuery(choice);
  for (const [name, usual] of asQuery(readChoice(''))) {
    if (query.get(name) === usual) query.delete(name);
  }
  return String(query) ? `/leaderboard?${query}` : '/leaderboard';
}

export async function fetchBoard({ page: number, among, ...filters }: BoardChoice) {
  if (among === 'friends') {
    const { fetchFriendsBoard } = await import('../social/friends-board.ts');
    return fetchFriendsBoard(filters.period, filters.players, filters.mode);
  }
  const query = asQuery({ ...filters, limit: PAGE_SIZE, offset: (number - 1) * PAGE_SIZE });
  const pilot = knownPilot();
  if (pilot) query.set('pilot', pilot.id);
  return request(leaderboard, `/api/leaderboard?${query}`);
}
