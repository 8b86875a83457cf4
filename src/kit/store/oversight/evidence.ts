// Looks up what a report points at. Each gives null if the reporter could not have seen it.

import type { Boards } from '../../game/options.ts';
import { firstRow } from '../database/query.ts';
import { readBoardName } from '../scores/board-names.ts';
import type { Finding } from './reports.ts';

export async function findName(db: D1Database, pilotId: string): Promise<Finding | null> {
  const row = await firstRow<{ name: string }>(db, 'SELECT name FROM pilots WHERE id = ?', pilotId);
  if (!row) return null;
  const { name } = row;
  return { pilotId, name, subject: name, evidence: { kind: 'name', name } };
}

export async function findMessage(
  db: D1Database,
  sender: string,
  recipient: string,
  sentAt: number,
): Promise<Finding | null> {
  const sql = `
    SELECT name, text FROM private_messages CROSS JOIN pilots ON id = sender
    WHERE recipient = ? AND sender = ? AND sent_at = ?`;
  const row = await firstRow<{ name: string; text: string }>(db, sql, recipient, sender, sentAt);
  if (!row) return null;
  return {
    pilotId: sender,
    name: row.name,
    // Without the recipient, who must leave no trace if they delete themself.
    subject: `${sentAt} ${row.text}`,
    evidence: { kind: 'message', sentAt: Math.floor(sentAt / 1000), text: row.text },
  };
}

export async function findRun(
  db: D1Database,
  game: Boards,
  pilotId: string,
  matchId: string,
): Promise<Finding | null> {
  const sql = `
    SELECT name, mode, score, duration, finished_at / 1000 AS finishedAt, ranked
    FROM runs CROSS JOIN pilots ON id = pilot_id WHERE pilot_id = ? AND match_id = ?`;
  type Row = Record<'name' | 'mode', string> &
    Record<'score' | 'duration' | 'finishedAt' | 'ranked', number>;
  const row = await firstRow<Row>(db, sql, pilotId, matchId);
  if (!row) return null;
  const { name, ranked, ...run } = row;
  const { mode } = readBoardName(game, run.mode);
  return {
    pilotId,
    name,
    subject: matchId,
    evidence: { kind: 'run', matchId, ...run, mode, ranked: ranked === 1 },
  };
}

export async function hasVisited(db: D1Database, pilotId: string, code: string): Promise<boolean> {
  const sql = 'SELECT 1 FROM room_visits WHERE pilot_id = ? AND room_code = ?';
  return (await firstRow(db, sql, pilotId, code)) !== null;
}
