import {
  CHALLENGE_LEADERS,
  challengeList,
  challengeListQuery,
  challengeState,
  PAST_DAILY_DAYS,
  publicTerms,
} from '../../api/challenges.ts';
import { answersWith } from '../../api/figures.ts';
import { TODAYS_DAILY } from '../../api/text/challenge-ids.ts';
import { keepsRules } from '../../game/game.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import { attemptsLeft } from '../../store/challenges/attempts.ts';
import {
  challengeBoard,
  listChallenges,
  openChallenges,
  summaryOf,
} from '../../store/challenges/challenges.ts';
import { readBoard, readFriendsBoard } from '../../store/scores/boards.ts';
import { readStreak } from '../../store/scores/streaks.ts';
import { optionalPilot } from '../http/requests.ts';
import { type Route, route } from '../http/route.ts';
import { requireChallenge, requireChallengeId } from '../http/typed-challenges.ts';

const NO_STORE = { 'Cache-Control': 'no-store' };

export const challengeRoutes = (game: HostedGame): Route[] => [
  route('GET', '/api/challenges', {
    name: 'listChallenges',
    summary: 'List challenges',
    description:
      "Today's daily, the operator's open and coming ones, and then the latest to close. " +
      "For older ones, give an answer's `next` as `before`.",
    query: challengeListQuery,
    answer: challengeList,
    async handle(c, { query, reply }) {
      const now = Date.now();
      const page = await listChallenges(c.env.DB, game, now, { ...query(), dailies: true });
      const challenges = page.challenges.map(summaryOf);
      return reply({ ...page, challenges, now: Math.floor(now / 1000) }, NO_STORE);
    },
  }),

  route('GET', '/api/challenges/:challengeId', {
    name: 'getChallenge',
    summary: "Read a challenge's terms and leaders",
    description:
      `The id \`daily\` is today's. Any of the last ${PAST_DAILY_DAYS} days has a daily, listed or not. ` +
      'A token adds `you` and `friends`.',
    token: 'optional',
    answer: answersWith(game.figures).challengeInfo,
    errors: ['challenge_not_found'],
    async handle(c, { reply }) {
      const { DB } = c.env;
      const now = Date.now();
      const pilot = (await optionalPilot(c.req, DB))?.id;
      const id = requireChallengeId(c.req.param('challengeId'));
      const challenge = await requireChallenge(DB, game, id, now);
      const board = challengeBoard(challenge);
      const top = { ...board, limit: CHALLENGE_LEADERS, offset: 0, pilot };
      const [{ entries, you = null }, others, own] = await Promise.all([
        readBoard(DB, game, top, now),
        id === TODAYS_DAILY ? openChallenges(DB, now) : undefined,
        pilot === undefined
          ? undefined
          : Promise.all([
              attemptsLeft(DB, challenge, pilot),
              readStreak(DB, pilot, now),
              readFriendsBoard(DB, game, board, pilot, now),
            ]),
      ]);
      const info = {
        ...publicTerms.parse(challenge),
        state: challengeState(challenge, now),
        retired: !keepsRules(game, challenge),
        now: Math.floor(now / 1000),
        leaders: entries,
        others: others?.map(summaryOf),
      };
      if (!own) return reply(info, NO_STORE);
      const [left, streak, friends] = own;
      return reply({ ...info, you: { best: you, attemptsLeft: left, streak }, friends }, NO_STORE);
    },
  }),
];
