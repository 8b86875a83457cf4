// What an operator sends and reads to run challenges.
import * as z from 'zod/mini';
import { type Game, leadingMode } from '../game/game.ts';
import { boardModes } from '../game/options.ts';
import { CHALLENGE_STATES, challengeTerms } from './challenges.ts';
import { speltRight, typedNameUpTo, wholeNumber } from './fields.ts';
import { optionValues } from './options.ts';
import { modeAmong } from './rooms.ts';
import { typedTime } from './times.ts';

/** Of the operator's challenges: those that are open or coming, and all of them. */
export const MAX_CURRENT_CHALLENGES = 100;
export const MAX_CHALLENGES = 5000;
export const MAX_ATTEMPTS = 1000;
export const MAX_CHALLENGE_NAME_LENGTH = 64;
export const MAX_SEED = 2 ** 32 - 1;

/** A term that was ignored for its spelling could not be put right after the first start. */
const GUESSES = {
  seed: /seed/i,
  opensAt: /^(?:open|start(?!ed)|begin|from)/i,
  closesAt: /^(?:clos|end|until|deadline|expir)/i,
  attempts: /attempt|tries|limit/i,
  options: /^option/i,
};

/** The body of `PUT /api/admin/challenges/:id`. */
export const challengeRequest = (game: Game) =>
  z
    .looseObject(
      {
        name: typedNameUpTo(MAX_CHALLENGE_NAME_LENGTH),
        mode: modeAmong([...new Set([leadingMode(game), ...boardModes(game)])]),
        seed: z.optional(wholeNumber(0, MAX_SEED)),
        opensAt: z.optional(typedTime),
        closesAt: z.optional(typedTime),
        attempts: z.optional(wholeNumber(1, MAX_ATTEMPTS)),
        options: z.optional(optionValues),
      },
      'must be a JSON object',
    )
    .check(speltRight(GUESSES));
export type ChallengeRequest = z.output<ReturnType<typeof challengeRequest>>;

/** The answer to `PUT` and `DELETE /api/admin/challenges/:id`. */
export const adminChallenge = z.extend(z.omit(challengeTerms, { key: true }), {
  state: z.enum(CHALLENGE_STATES),
  /** Someone has started it, so its terms cannot change. */
  started: z.boolean(),
  /** The link that leads straight into it. */
  url: z.string(),
});
export type AdminChallenge = z.infer<typeof adminChallenge>;

/** The answer to `GET /api/admin/challenges`: the operator's own, paged as the public list is. */
export const adminChallengeList = z.object({
  challenges: z.array(adminChallenge),
  next: z.optional(z.string()),
});
