// The store on a real SQLite in this process, at whatever times a test chooses.
import { onTestFinished } from 'vitest';
import { challengeRequest } from '../../src/kit/api/admin-challenges.ts';
import { challengeFor, findChallenge } from '../../src/kit/store/challenges/challenges.ts';
import { putChallenge } from '../../src/kit/store/challenges/changes.ts';
import { allRows } from '../../src/kit/store/database/query.ts';
import { readBoard } from '../../src/kit/store/scores/boards.ts';
import { DEFAULT_REPLAY_BUDGET, sweep } from '../../src/kit/store/scores/retention.ts';
import { saveReport } from '../../src/kit/store/scores/runs.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { openSqlite } from '../sim/sqlite.ts';
import { NOON, report } from '../worker/store-support.ts';

export const FILE = new Uint8Array(1000);

/** Its pilots are P0, P1 and so on, and the hash of each one's token is their id. */
export async function openStore(game = hostedShooter, pilots = 15) {
  const db = openSqlite(() => {});
  onTestFinished(db.close);
  const column = async (sql, ...values) =>
    (await allRows(db, sql, ...values)).map((row) => Object.values(row)[0]);
  await column(
    `INSERT INTO pilots (id, token_hash, name, bot, created_at)
     SELECT 'P' || key, 'P' || key, 'P' || key, 0, 0 FROM json_each(?)`,
    JSON.stringify(Array(pilots).fill(0)),
  );
  const [mode] = Object.keys(game.modes);
  async function read({ challenge: id, now = NOON, ...query } = {}) {
    const challenge = id && (await findChallenge(db, game, id, now));
    const usual = { mode, period: 'all', players: 0, limit: 100, offset: 0 };
    return readBoard(db, game, { ...usual, ...query, challenge }, now);
  }
  return {
    db,
    column,
    read,
    board: async (query) =>
      (await read(query)).entries.map(
        ({ crew, name, score }) => `${crew?.map((each) => each.name).join('+') ?? name} ${score}`,
      ),
    put: (id, body = {}, now = NOON) =>
      putChallenge(db, game, id, challengeRequest(game).parse({ name: id, mode, ...body }), now),
    terms: async (id, now = NOON) => (await challengeFor(db, game, id, now)).terms,
    /** `scores` are by pilot. `terms` are a challenge's, or null for an ordinary match. */
    fly(terms, matchId, scores, { budget = DEFAULT_REPLAY_BUDGET, run, ...changes } = {}) {
      const runs = Object.entries(scores).map(([pilotId, score]) => ({ pilotId, score, ...run }));
      const pinned = terms && { mode: terms.mode, options: terms.options, challenge: terms };
      const ended = report(matchId, runs, { mode, replay: FILE, ...pinned, ...changes });
      return saveReport(db, game, ended, budget);
    },
    sweep: (now, budget = DEFAULT_REPLAY_BUDGET) => sweep(db, game, now, budget),
    replays: () => column('SELECT match_id FROM replays ORDER BY 1'),
  };
}
