import * as z from 'zod/mini';
import { oneOf, wholeNumber } from '../../api/fields.ts';
import { EXACT_RANKS, leaderboard, PAST_RANKS, PERIODS } from '../../api/leaderboard.ts';
import { meant, pairsIn, picksText, readPicks } from '../../api/options.ts';
import { linkParameters, linkWords } from '../../api/text/links.ts';
import { defaultMode, type OptionValues } from '../../game/game.ts';
import { boardModes, versionWith, withOptions } from '../../game/options.ts';
import { page } from '../game/page.ts';
import { request } from '../state/http.ts';
import { knownPilot } from '../state/pilot.ts';
import { readDate } from './past-periods.ts';

const PAGE_SIZE = 20;
export const LAST_PAGE = EXACT_RANKS / PAGE_SIZE;

export const CIRCLES = ['everyone', 'friends'] as const;

const numberUpTo = (min: number, max: number) =>
  z.catch(z.pipe(z.transform(Number), wholeNumber(min, max)), min);

const filters = (seats: number) =>
  z.object({
    among: z.catch(oneOf(CIRCLES), 'everyone'),
    period: z.catch(oneOf(PERIODS), 'all'),
    players: numberUpTo(0, seats),
    page: numberUpTo(1, LAST_PAGE),
  });

export interface BoardChoice extends z.infer<ReturnType<typeof filters>> {
  mode: string;
  /** Those not named have their defaults. */
  options: OptionValues;
  /** Of a week or a month that has ended, and otherwise empty. */
  date: string;
}

/** A mangled link still opens a board: what cannot be read takes its default. */
export function readChoice(search: string): BoardChoice {
  const { game } = page;
  const [whole, words] = [linkParameters(search), linkWords(search)];
  const modeIn = (text = '') => meant(boardModes(game), text);
  const mode = modeIn(whole.get('mode')?.split(' ')[0]) ?? modeIn(words.mode) ?? defaultMode(game);
  const picks = pairsIn(whole.get('options')).map((pair) => readPicks(game, mode, [pair]).picks);
  const options = Object.fromEntries(picks.flatMap((pick) => Object.entries(pick ?? {})));
  const chosen = filters(versionWith(game, mode).seats).parse(words);
  return { ...chosen, mode, options, date: readDate(chosen.period, whole.get('date')) };
}

/** The same filters on another mode's boards, as far as it has them. */
export function inMode(choice: BoardChoice, mode: string): BoardChoice {
  const players = choice.players > versionWith(page.game, mode).seats ? 0 : choice.players;
  const { options = {} } = withOptions(page.game, mode, choice.options);
  return { ...choice, players, mode, options };
}

function asQuery({ options, ...fields }: Pick<BoardChoice, 'mode' | 'options'>) {
  const query = new URLSearchParams(
    Object.entries(fields)
      .filter(([, value]) => value !== '')
      .map(([name, value]) => [name, String(value)]),
  );
  const picks = picksText(page.game, fields.mode, options);
  if (picks) query.set('options', picks);
  return query;
}

/** The address of a board, naming only what differs from the first one. */
export function boardPath(choice: BoardChoice): string {
  const query = asQuery(choice);
  for (const [name, usual] of asQuery(readChoice(''))) {
    if (query.get(name) === usual) query.delete(name);
  }
  return String(query) ? `/leaderboard?${query}` : '/leaderboard';
}

/** The board's query for `GET /api/leaderboard`, whoever is shown and on whichever page. */
export const boardQuery = ({ page: _, among, ...board }: BoardChoice) => asQuery(board);

/** Counts pages from 1. */
export function fetchPage(board: URLSearchParams, number: number) {
  const query = new URLSearchParams(board);
  query.set('limit', String(PAGE_SIZE));
  query.set('offset', String((number - 1) * PAGE_SIZE));
  const pilot = knownPilot();
  if (pilot) query.set('pilot', pilot.id);
  return request(leaderboard, `/api/leaderboard?${query}`);
}

export async function fetchBoard(choice: BoardChoice) {
  const { among, period, players, mode, options, date } = choice;
  if (among === 'everyone') return fetchPage(boardQuery(choice), choice.page);
  const { fetchFriendsBoard, onlyFriends } = await import('../social/friends-board.ts');
  if (!date) return fetchFriendsBoard(period, players, mode, options);
  // One answer holds all that is kept of a past board.
  const kept = `/api/leaderboard?${boardQuery(choice)}&limit=${PAST_RANKS}`;
  return onlyFriends(await request(leaderboard, kept));
}
