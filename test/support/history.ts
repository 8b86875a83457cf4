// Fills a D1 with days of play, through the store itself, to see what history costs.
import { challengeFor } from '../../src/kit/store/challenges/challenges.ts';
import { allRows } from '../../src/kit/store/database/query.ts';
import { DEFAULT_REPLAY_BUDGET } from '../../src/kit/store/scores/retention.ts';
import { saveReport } from '../../src/kit/store/scores/runs.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { report } from '../worker/store-support.ts';

/** Ids as long as real ones, since they are much of a row. */
const pilotId = (n: number) => `P${String(n).padStart(7, '0')}`;
const matchId = (kind: string, time: number) => kind + time.toString(36).padStart(11, '0');

export async function addPilots(db: D1Database, count: number): Promise<string[]> {
  const ids = Array.from({ length: count }, (_, n) => pilotId(n));
  const sql = `INSERT INTO pilots (id, token_hash, name, bot, created_at)
    SELECT value, value, 'Pilot', 0, 0 FROM json_each(?)`;
  await allRows(db, sql, JSON.stringify(ids));
  return ids;
}

interface Flight {
  pilots: string[];
  finishedAt: number;
  score?: number;
  replay?: Uint8Array | null;
  budget?: number;
}

function fly(db: D1Database, kind: string, flight: Flight, changes = {}) {
  const { pilots, finishedAt, score = 1000, replay = null, budget } = flight;
  const runs = pilots.map((id, n) => ({ pilotId: id, score: score + n, players: 1 }));
  const ended = report(matchId(kind, finishedAt), runs, { finishedAt, replay, ...changes });
  return saveReport(db, hostedShooter, ended, budget ?? DEFAULT_REPLAY_BUDGET);
}

export const flyOrdinary = (db: D1Database, flight: Flight) => fly(db, 'M', flight);

/** In a cooperative mode, the pilots are one crew. */
export async function flyDaily(db: D1Database, flight: Flight, game = hostedShooter) {
  const { terms } = await challengeFor(db, game, 'daily', flight.finishedAt);
  const crew = game.cooperativeModes.includes(terms.mode) ? flight.pilots : undefined;
  return fly(db, 'D', flight, { mode: terms.mode, challenge: terms, crew });
}
