// Puts scores on a running server's boards, with no match played.
import { isCooperative } from '../../src/kit/game/options.ts';
import { challengeFor } from '../../src/kit/store/challenges/challenges.ts';
import { DEFAULT_REPLAY_BUDGET } from '../../src/kit/store/scores/retention.ts';
import { saveReport } from '../../src/kit/store/scores/runs.ts';
import { report } from './store-support.ts';

/** `runs` are pairs of a pilot and a score. With no `challenge` it is an ordinary match. */
export async function addMatch({ db }, game, matchId, runs, { challenge, at = Date.now() } = {}) {
  const terms = challenge && (await challengeFor(db, game, challenge, at)).terms;
  const scores = runs.map(([{ id }, score]) => ({ pilotId: id, score }));
  const ended = report(matchId, scores, {
    mode: Object.keys(game.modes)[0],
    finishedAt: at,
    replay: new Uint8Array(10),
    ...(terms && { mode: terms.mode, options: terms.options, challenge: terms }),
    ...(terms && isCooperative(game, terms.mode) && { crew: runs.map(([{ id }]) => id).sort() }),
  });
  await saveReport(db, game, ended, DEFAULT_REPLAY_BUDGET);
}

export const inSeconds = (seconds) => Math.floor(Date.now() / 1000) + seconds;
