import { errorResponse } from '../../api/errors.ts';
import { type MatchInfo, matchInfo, REPLAY_DAYS } from '../../api/replays.ts';
import { isWingmanId, wingmanName } from '../../api/wingmen.ts';
import { type Game, versionFor } from '../../game/game.ts';
import { bestFirst } from '../../game/ranking.ts';
import { changedRules, decodeReplay, type Replay, ReplayError } from '../../match/replay.ts';
import { pilotPath } from '../browser/router.tsx';
import { page } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { namesakeTagger } from '../members/namesakes.ts';
import { fetchApi, request } from '../state/http.ts';

const TIMEOUT_MS = 60_000;

export interface CrewMember {
  readonly name: string;
  /** Only a pilot whom the server still knows has one. */
  readonly profile?: string;
  readonly wingman?: boolean;
}

export interface Recording {
  readonly replay: Replay;
  /** By run. */
  readonly crew: CrewMember[];
  /** Null if it could not be fetched. */
  readonly match: MatchInfo | null;
}

/** Why there is nothing to watch, and what may help. */
export interface ReplayProblem {
  readonly title: string;
  readonly text: string;
  readonly remedy?: 'wait' | 'retry' | 'reload';
}

const UNKNOWN: ReplayProblem = {
  title: 'No such replay',
  text: 'No match has this address. Check that the whole link was copied.',
};

const REFUSALS: Record<string, ReplayProblem> = {
  match_running: {
    title: 'Still in play',
    text: 'This match is still being played. Stay here, and its replay starts when it ends.',
    remedy: 'wait',
  },
  replay_expired: {
    title: 'Replay expired',
    text: `The scores stand, but the replay is gone. Most are kept for up to ${REPLAY_DAYS} days, and an interrupted match may have none.`,
  },
  replay_not_found: UNKNOWN,
  invalid_request: UNKNOWN,
};

const unavailable = (text: string): ReplayProblem => ({
  title: 'Replay unavailable',
  text,
  remedy: 'retry',
});

export const fileAddress = (matchId: string) => `/api/replays/${encodeURIComponent(matchId)}`;

function crewOf({ crew }: Replay, match: MatchInfo | null): CrewMember[] {
  const tag = namesakeTagger(match?.runs ?? []);
  return crew.map(({ pilotId, bot }, run) => {
    if (isWingmanId(pilotId)) return { name: wingmanName(pilotId, t('Bot')), wingman: true };
    const known = match?.runs.find((each) => each.pilotId === pilotId);
    if (known) return { name: tag(known).name, profile: pilotPath(pilotId) };
    return { name: `${bot ? 'Bot' : t('Unnamed player')} ${run + 1}` };
  });
}

async function refusalIn(response: Response): Promise<ReplayProblem> {
  const refusal = errorResponse.safeParse(await response.json().catch(() => null)).data?.error;
  if (!refusal) return unavailable(`The server could not send it (status ${response.status}).`);
  const problem = REFUSALS[refusal.code] ?? unavailable(refusal.message);
  return { ...problem, title: t(problem.title) };
}

function canBegin({ setup }: Replay): boolean {
  try {
    versionFor(page.game, setup.ruleset)?.create(setup);
    return true;
  } catch {
    return false;
  }
}

export async function fetchRecording(matchId: string): Promise<Recording | ReplayProblem> {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const [response] = await Promise.all([
      fetchApi(fileAddress(matchId), { signal }),
      page.game.lazyRules?.load(),
    ]);
    if (!response.ok) return await refusalIn(response);
    const replay = decodeReplay(page.game, new Uint8Array(await response.arrayBuffer()));
    if (!canBegin(replay)) return { title: 'Replay cannot be played', text: changedRules(replay) };
    // A match is worth watching even without its names.
    const match = await request(matchInfo, `/api/matches/${replay.matchId}`).catch(() => null);
    return { replay, crew: crewOf(replay, match), match };
  } catch (error) {
    if (!(error instanceof ReplayError)) {
      return unavailable('The server cannot be reached. Check your connection.');
    }
    // This page may also be older than the replay, and a reload would then bring its rules.
    if (error.fault === 'not-kept')
      return { title: 'Replay of another version', text: error.message, remedy: 'reload' };
    return error.fault === 'too-new'
      ? { title: 'Replay too new', text: `${error.message} Reload to update.`, remedy: 'reload' }
      : { title: 'Replay damaged', text: error.message, remedy: 'retry' };
  }
}

/** The run that a replay is best known by. A bot's comes after any person's. */
export function bestRun(game: Game, { crew }: Replay): number {
  const runs = crew.map(({ score, pilotId }, run) => ({
    run,
    score,
    filler: Number(isWingmanId(pilotId)),
  }));
  return runs.sort((a, b) => a.filler - b.filler || bestFirst(game)(a, b))[0]?.run ?? 0;
}
