import type { Context } from 'hono';
import {
  type AdminChallenge,
  adminChallenge,
  adminChallengeList,
  challengeRequest,
  MAX_CHALLENGES,
  MAX_CURRENT_CHALLENGES,
} from '../../api/admin-challenges.ts';
import { challengeListQuery, challengeState } from '../../api/challenges.ts';
import { isoTime, isReservedId } from '../../api/text/challenge-ids.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import { type Challenge, listChallenges } from '../../store/challenges/challenges.ts';
import { deleteChallenge, type Put, putChallenge } from '../../store/challenges/changes.ts';
import { forgetBoards } from '../../store/scores/board-cache.ts';
import { publicUrl } from '../http/public-url.ts';
import { Refusal } from '../http/refusal.ts';
import { type Route, route } from '../http/route.ts';
import { noSuchChallenge, requireChallengeId } from '../http/typed-challenges.ts';
import { requirePicks } from '../http/typed-options.ts';
import { logAdminAction } from '../platform/admin-log.ts';
import type { App } from '../platform/env.ts';

function described(c: Context<App>, { key, cooperative, ...challenge }: Challenge): AdminChallenge {
  const url = publicUrl(c, `/c/${challenge.id}`).href;
  return { ...challenge, state: challengeState(challenge, Date.now()), url };
}

function requireOwnId(typed: string): string {
  const id = requireChallengeId(typed);
  if (!isReservedId(id)) return id;
  const message = `The id ${id} belongs to the daily challenge, which cannot be changed or deleted.`;
  throw new Refusal('invalid_request', message);
}

function refusalOf(id: string, put: Exclude<Put, { challenge: Challenge }>): Refusal {
  switch (put.outcome) {
    case 'started':
      return new Refusal(
        'challenge_started',
        `Someone has started ${id}, so its terms cannot change, and these differ: ${put.terms.join(', ')}. To rename it, give them as they are. Otherwise use another id, or delete it first.`,
      );
    case 'closesFirst':
      return new Refusal(
        'invalid_request',
        `The closesAt must be after it opens, which is at ${isoTime(put.opensAt)}.`,
      );
    case 'full':
      return new Refusal(
        'too_many_challenges',
        `A server has at most ${MAX_CURRENT_CHALLENGES} challenges open or coming, and ${MAX_CHALLENGES} in all, besides the dailies. Delete one first.`,
      );
  }
}

/** The router puts `adminGate` in front of these. */
export const adminChallengeRoutes = (game: HostedGame): Route[] => [
  route('GET', '/api/admin/challenges', {
    name: 'listOwnChallenges',
    summary: "List the operator's challenges, with their seeds",
    token: 'admin',
    query: challengeListQuery,
    answer: adminChallengeList,
    async handle(c, { query, reply }) {
      const page = await listChallenges(c.env.DB, game, Date.now(), { ...query(), dailies: false });
      return reply({ ...page, challenges: page.challenges.map((each) => described(c, each)) });
    },
  }),

  route('PUT', '/api/admin/challenges/:challengeId', {
    name: 'putChallenge',
    summary: 'Create or change a challenge',
    description:
      'Without times it is open from now on, and without a seed it gets a random one. Repeating a ' +
      'request changes nothing. Once someone has started it, only its name can change.',
    token: 'admin',
    body: challengeRequest(game),
    answer: adminChallenge,
    errors: ['challenge_started', 'too_many_challenges'],
    async handle(c, { body, reply }) {
      const id = requireOwnId(c.req.param('challengeId'));
      const asked = body();
      const options = requirePicks(game, asked.mode, Object.entries(asked.options ?? {}));
      const put = await putChallenge(c.env.DB, game, id, { ...asked, options }, Date.now());
      if (!('challenge' in put)) throw refusalOf(id, put);
      if (put.outcome !== 'unchanged') {
        await logAdminAction(c.env, 'admin_put_challenge', { challenge: id }, { name: asked.name });
      }
      return reply(described(c, put.challenge));
    },
  }),

  route('DELETE', '/api/admin/challenges/:challengeId', {
    name: 'deleteChallenge',
    summary: 'Delete a challenge and its board',
    description: 'The answer is the challenge as it was.',
    token: 'admin',
    answer: adminChallenge,
    errors: ['challenge_not_found'],
    async handle(c, { reply }) {
      const id = requireOwnId(c.req.param('challengeId'));
      const challenge = await deleteChallenge(c.env.DB, id);
      if (!challenge) throw noSuchChallenge(id);
      forgetBoards();
      const { name } = challenge;
      await logAdminAction(c.env, 'admin_deleted_challenge', { challenge: id }, { name });
      return reply(described(c, challenge));
    },
  }),
];
