import type { Records } from '../room/ports.ts';
import { readBoard, readRank } from './boards.ts';
import { findPilot } from './pilots.ts';
import { saveReport } from './runs.ts';

/** The room's database port, on D1. `now` decides which week and month are the current ones. */
export function d1Records(db: D1Database, now: () => number = Date.now): Records {
  return {
    findPilot: (tokenHash) => findPilot(db, tokenHash),
    saveReport: (report) => saveReport(db, report),
    async leaderboard(query, pilotId) {
      const time = now();
      const [board, yourRank] = await Promise.all([
        readBoard(db, query, time),
        readRank(db, query, time, pilotId),
      ]);
      return { ...board, yourRank };
    },
  };
}
