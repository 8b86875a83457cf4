import type { Records } from '../room/state/ports.ts';
import { readBoard } from './boards.ts';
import { findVisitor } from './pilots.ts';
import { DEFAULT_REPLAY_BUDGET } from './retention.ts';
import { saveReport } from './runs.ts';

/** The room's database port, on D1. `now` decides which week and month are the current ones. */
export function d1Records(
  db: D1Database,
  now: () => number = Date.now,
  replayBudget = DEFAULT_REPLAY_BUDGET,
): Records {
  return {
    findPilot: (tokenHash, roomCode) => findVisitor(db, tokenHash, roomCode, now()),
    saveReport: (report) => saveReport(db, report, replayBudget),
    async leaderboard(query, pilotId) {
      const { entries, you } = await readBoard(db, { ...query, offset: 0, pilot: pilotId }, now());
      return { entries, yourRank: you?.rank ?? 0 };
    },
  };
}
