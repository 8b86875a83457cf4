import { pinnedTo } from '../api/rooms.ts';
import type { HostedGame } from '../game/hosted-game.ts';
import type { Records } from '../room/state/ports.ts';
import { attemptsUsed, refundAttempts, startAttempt } from './challenges/attempts.ts';
import { storedChallenge } from './challenges/challenges.ts';
import { findVisitor } from './pilots/pilots.ts';
import { readBoard } from './scores/boards.ts';
import { DEFAULT_REPLAY_BUDGET } from './scores/retention.ts';
import { saveReport } from './scores/runs.ts';

/** The room's database port, on D1. `now` decides which week and month are the current ones. */
export function d1Records(
  db: D1Database,
  game: HostedGame,
  now: () => number = Date.now,
  replayBudget = DEFAULT_REPLAY_BUDGET,
): Records {
  return {
    findPilot: (tokenHash, roomCode) => findVisitor(db, tokenHash, roomCode, now()),
    saveReport: (report) => saveReport(db, game, report, replayBudget),
    async leaderboard({ challenge: id, ...query }, pilotId) {
      const challenge = id === undefined ? undefined : await storedChallenge(db, id);
      if (challenge === null) return { entries: [], yourRank: 0 };
      const firstPage = { ...query, challenge, offset: 0, pilot: pilotId };
      const { entries, you } = await readBoard(db, game, firstPage, now());
      return { entries, yourRank: you?.rank ?? 0 };
    },
    async findChallenge(id, pilotIds) {
      const terms = await storedChallenge(db, id);
      if (!terms) return null;
      return { pinned: pinnedTo(terms), attemptsUsed: await attemptsUsed(db, terms, pilotIds) };
    },
    startAttempts: (challenge, matchId, pilotIds) =>
      startAttempt(db, challenge, matchId, pilotIds, now()),
    refundAttempts: (matchId, pilotIds) => refundAttempts(db, matchId, pilotIds),
  };
}
