// The way from a room's outbox to D1 and back: each match's replay, rerun here.
import { matchInfo } from '../../api/replays.ts';
import { decodeReplay, ReplayError, verifyReplay } from '../../match/replay.ts';
import { DATABASE, LOGS, OTHER_GAME } from './advice.ts';
import { allOf, type Exam, pause } from './exam.ts';
import { type Advice, counted, Problem, skipped } from './findings.ts';
import { errorIn, expectJson, refusal, request } from './http.ts';

const POLL_MS = 500;

const NOT_KEPT: Advice = {
  cause: 'REPLAY_BUDGET_BYTES leaves no room for it, or D1 is full.',
  remedy: `Raise REPLAY_BUDGET_BYTES. ${LOGS}, and look for report_failed.`,
};

const DAMAGED: Advice = {
  cause: 'A proxy or a cache alters the download, or D1 did not keep the bytes.',
  remedy: 'Have any proxy or cache rule leave /api/* alone.',
};

async function awaitRecord(exam: Exam, id: string) {
  const deadline = performance.now() + exam.plan.patienceMs;
  do {
    const answer = await request(exam, `/api/matches/${id}`);
    const match =
      errorIn(answer)?.code === 'match_not_found' ? null : expectJson(answer, matchInfo);
    if (match?.finishedAt) return match;
    await pause(exam, POLL_MS);
  } while (performance.now() < deadline);
  throw new Problem(`The end of match ${id} did not reach D1.`, DATABASE);
}

function decode({ game }: Exam, file: Uint8Array) {
  try {
    return decodeReplay(game, file);
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    const isOther = error.fault === 'too-new' || error.fault === 'not-kept';
    throw new Problem(error.message, isOther ? OTHER_GAME : DAMAGED);
  }
}

async function verify(exam: Exam, matchId: string): Promise<void> {
  const id = encodeURIComponent(matchId);
  const { runs } = await awaitRecord(exam, id);
  const answer = await request(exam, `/api/replays/${id}`);
  if (answer.status !== 200) throw refusal(answer, answer.status === 404 ? NOT_KEPT : undefined);
  const replay = decode(exam, answer.body);
  if (replay.matchId !== matchId) throw new Problem(`${id} has another's replay.`, DAMAGED);
  if (!verifyReplay(exam.game, replay).matches) {
    throw new Problem(`The replay of ${id} does not give its recorded result here.`, OTHER_GAME);
  }
  if (runs.some(({ ranked }) => ranked)) {
    throw new Problem(`Match ${id} was ranked, though bots played it.`, OTHER_GAME);
  }
}

export async function checkReplays(exam: Exam, matchIds: readonly string[]): Promise<string> {
  if (matchIds.length === 0) throw skipped('No match was played to its end.');
  await allOf(matchIds.map((id) => verify(exam, id)));
  return `${counted(matchIds.length, 'unranked replay')} stored, downloaded and verified.`;
}
