import * as z from 'zod/mini';
import { type Game, skinCount } from '../game/game.ts';
import { ban } from './bans.ts';
import {
  challengeLabel,
  count,
  counts,
  flag,
  jsonObject,
  loose,
  typedName,
  wholeNumber,
} from './fields.ts';
import { entryWith } from './leaderboard.ts';
import { optionValues } from './options.ts';
import { normaliseRecoveryCode, RECOVERY_CODE_LENGTH } from './text/codes.ts';

/** The body of `POST /api/pilots`. A pilot with no name gets a generated one. */
export const newPilotRequest = jsonObject({
  name: z.optional(typedName),
  bot: z._default(flag, false),
  /** For a server with `JOIN_CODE` set. Any other ignores it. */
  joinCode: z.optional(z.union([z.string(), z.number()], 'must be text')),
});
export type NewPilotRequest = z.input<typeof newPilotRequest>;

/** The answer to `POST /api/pilots`. A token, 64 hex digits, is given out only once. */
export const newPilot = z.object({ id: z.string(), name: z.string(), token: z.string() });
export type NewPilot = z.infer<typeof newPilot>;

/** The body of `PATCH /api/pilots/:id`. What is left out stays as it is. */
export const pilotChanges = (game: Pick<Game, 'skins'>) =>
  jsonObject({
    name: z.optional(typedName),
    skin: z.optional(wholeNumber(1, skinCount(game))),
  }).check(
    z.refine(
      ({ name, skin }) => name !== undefined || skin !== undefined,
      'must have a name or a skin',
    ),
  );
export type PilotChanges = z.input<ReturnType<typeof pilotChanges>>;

/** The answer to `PATCH /api/pilots/:id`. */
export const pilotCard = z.object({ id: z.string(), name: z.string(), skin: count });
export type PilotCard = z.infer<typeof pilotCard>;

/** The answer to `POST /api/pilots/:id/recovery-code`. It works until it is replaced. */
export const newRecoveryCode = z.object({ recoveryCode: z.string() });

/** The answer to `POST /api/pilots/:id/token`, which ends every other token and the recovery code. */
export const replacedToken = z.pick(newPilot, { token: true });

/** The body of `POST /api/pilots/recover`. The code parses to its bare characters. */
export const recoverRequest = jsonObject({
  recoveryCode: z.string('must be text').check(
    z.overwrite((typed) => normaliseRecoveryCode(typed) ?? ''),
    z.refine(
      (code) => code !== '',
      `must be ${RECOVERY_CODE_LENGTH} letters and digits, never 0, 1, I, L or O`,
    ),
  ),
});

/** A pilot has a token for each device. One more ends the oldest that a recovery code gave. */
export const MAX_TOKENS = 8;

/** The answer to `POST /api/pilots/recover`, with a token for this device. */
export const recoveredPilot = z.extend(pilotCard, replacedToken.shape);

/** The body of `POST /api/pilots/check-in`: whose token the caller believes it is sending. */
export const checkInRequest = jsonObject({ id: z.optional(z.string('must be text')) });

/**
 * The answer to `POST /api/pilots/check-in`. `lost` says why the caller's token no longer works.
 * Both are null for a caller who had none.
 */
export const checkedIn = z.object({
  pilot: z.nullable(recoveredPilot),
  lost: z.nullable(z.enum(['replaced', 'deleted'])),
  /** Given while the pilot is banned. */
  ban: z.optional(ban),
});
export type CheckedIn = z.infer<typeof checkedIn>;

/** Totals and bests over all of a pilot's runs, ranked or not, but for those that were removed. */
export const statsWith = (totals: string[], bests: string[]) =>
  z.object({
    matches: count,
    ...counts(totals),
    secondsFlown: count,
    totalScore: count,
    bestScore: count,
    ...counts(bests),
  });
const pilotStats = loose(statsWith([], []));
export type PilotStats = z.infer<typeof pilotStats>;

export const HISTORY_LENGTH = 20;

export const pastRunWith = (board: string[], others: string[]) =>
  z.extend(z.omit(entryWith(board), { rank: true, pilotId: true, name: true, crew: true }), {
    mode: z.string(),
    options: z.optional(optionValues),
    ...counts(others),
    challenge: z.optional(challengeLabel),
    ranked: z.boolean(),
  });
const pastRun = loose(pastRunWith([], []));
export type PastRun = z.infer<typeof pastRun>;

export const MAX_LISTED_BESTS = 50;

/** A pilot's entry on one all-time board. */
const boardBest = z.object({ mode: z.string(), options: z.optional(optionValues), score: count });

export const profileOf = <Stats extends z.ZodMiniType, Run extends z.ZodMiniType>(
  stats: Stats,
  run: Run,
) =>
  z.extend(pilotCard, {
    stats,
    /** Given for a game with options or older versions, or in which lower is better. */
    bests: z.optional(z.array(boardBest)),
    achievements: z.array(count),
    history: z.array(run),
  });

/** The answer to `GET /api/pilots/:id`, with any game's figures. The newest run is first. */
export const pilotProfile = profileOf(pilotStats, pastRun);
export type PilotProfile = z.infer<typeof pilotProfile>;
