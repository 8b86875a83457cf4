// What is posted: one JSON object, which Discord and Slack each show as a message, with the facts beside it.
import type { ChallengeSummary } from '../api/challenges.ts';
import { type LeaderboardEntry, type Period, pilotsIn } from '../api/leaderboard.ts';
import type { OptionValues } from '../game/game.ts';
import { type Boards, boardModes, describeUnusual, labelOf } from '../game/options.ts';
import type { Post } from './queue.ts';

/** Discord refuses a longer message. */
export const MAX_MESSAGE_LENGTH = 2000;
export const MAX_STANDINGS = 100;
const NAMED_PLACES = 10;
const NAMED_IN_A_CREW = 4;

export interface Site {
  readonly name: string;
  /** As in `https://play.example`. Without it, posts have no links. */
  readonly origin: string | undefined;
  readonly game: Boards;
}

/** A board that has a new leader. It is a challenge's, or else that of a period. */
export interface Lead {
  readonly mode: string;
  readonly options?: OptionValues | undefined;
  readonly period?: Period;
  readonly challenge?: ChallengeSummary;
  readonly entry: LeaderboardEntry;
}

/** The two services have different markup, and Slack has no escape for most of it. */
const MARKUP = /[@<>&*_~`|\\[\]#:]/g;
const TO_FULL_WIDTH = 0xfee0;
/** A dot that would make a name such as "example.com" a link. */
const DOT_IN_A_HOST = /\.(?=\S)/g;

/** Someone's words, with a look-alike for each sign that could mention, link or format. */
export const inert = (text: string): string =>
  text
    .replace(MARKUP, (sign) => String.fromCharCode(sign.charCodeAt(0) + TO_FULL_WIDTH))
    .replace(DOT_IN_A_HOST, '\u2024');

const linkTo = (site: Site, path: string) => site.origin && site.origin + path;

const points = ({ score }: LeaderboardEntry) => score.toLocaleString('en');

function namesIn(entry: LeaderboardEntry): string {
  const names = pilotsIn(entry).map(({ name }) => inert(name));
  const unnamed = names.splice(NAMED_IN_A_CREW).length;
  return new Intl.ListFormat('en-GB').format(unnamed > 0 ? [...names, `${unnamed} more`] : names);
}

const WHEN: Record<Period, string> = { all: 'of all time', month: 'this month', week: 'this week' };

function boardTitle({ game }: Site, { mode, options, period = 'all', challenge }: Lead): string {
  if (challenge) return `in ${inert(challenge.name)}`;
  // A game with one mode names it after its id, which means nothing to a player.
  const named = boardModes(game).length > 1 ? [labelOf(mode)] : [];
  const terms = [...named, ...describeUnusual(game, mode, options)].join(', ');
  return WHEN[period] + (terms && ` (${terms})`);
}

function post(id: string, subject: string, lines: string[], facts: object): Post {
  const message = lines.join('\n');
  const discord = { content: message, allowed_mentions: { parse: [] }, flags: 4 };
  const slack = { text: message, mrkdwn: false, unfurl_links: false };
  return { id, subject, body: JSON.stringify({ id, ...facts, ...discord, ...slack }) };
}

export function firstPlacePost(site: Site, lead: Lead): Post {
  const { entry, challenge, mode, options, period } = lead;
  const url = linkTo(site, `/beat/${entry.matchId}?pilot=${entry.pilotId}`);
  const lines = [
    `${inert(site.name)}: ${namesIn(entry)} took first place ${boardTitle(site, lead)} with ${points(entry)}.`,
    ...(url && entry.hasReplay ? [`Beat it: ${url}`] : []),
  ];
  const subject = JSON.stringify([challenge?.id, mode, options, period]);
  const facts = { event: 'first_place', site: site.name, ...lead, url };
  return post(`first_place:${entry.matchId}`, subject, lines, facts);
}

/** The id has the close in it, since a deleted challenge's own can be used again. */
export const finalStandingsId = ({ id, closesAt }: ChallengeSummary): string =>
  `final_standings:${id}:${closesAt}`;

export function finalStandingsPost(
  site: Site,
  challenge: ChallengeSummary,
  standings: readonly LeaderboardEntry[],
): Post {
  const url = linkTo(site, `/challenges/${challenge.id}`);
  const places = standings
    .slice(0, NAMED_PLACES)
    .map((entry) => `#${entry.rank} ${namesIn(entry)}: ${points(entry)}`);
  const lines = () => [
    `${inert(site.name)}: the final standings of ${inert(challenge.name)}`,
    ...places,
    ...(url ? [url] : []),
  ];
  while (places.length > 1 && lines().join('\n').length > MAX_MESSAGE_LENGTH) places.pop();
  const id = finalStandingsId(challenge);
  const { mode } = challenge;
  const facts = { event: 'final_standings', site: site.name, mode, challenge, standings, url };
  return post(id, id, lines(), facts);
}
