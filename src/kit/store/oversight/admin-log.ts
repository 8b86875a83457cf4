// What the operator has done, newest last.

import {
  ADMIN_PAGE_SIZE,
  type AdminLog,
  type LogDetails,
  logDetails,
  MAX_LOG_ENTRIES,
} from '../../api/moderation.ts';
import { allRows, transaction } from '../database/query.ts';

const TRIM = `DELETE FROM admin_log WHERE id <= (SELECT max(id) FROM admin_log) - ${MAX_LOG_ENTRIES}`;

export async function addLogEntry(db: D1Database, action: string, details: LogDetails) {
  const add = 'INSERT INTO admin_log (at, action, details) VALUES (?, ?, ?)';
  await transaction(db, [[add, Date.now(), action, JSON.stringify(details)], [TRIM]]);
}

export async function readLog(db: D1Database, after?: string): Promise<AdminLog> {
  const sql = `
    SELECT id, at / 1000 AS at, action, details FROM admin_log WHERE id < ?
    ORDER BY id DESC LIMIT ${ADMIN_PAGE_SIZE + 1}`;
  type Row = { id: number; at: number; action: string; details: string };
  const rows = await allRows<Row>(db, sql, Number(after ?? Number.MAX_SAFE_INTEGER));
  const entries = rows
    .slice(0, ADMIN_PAGE_SIZE)
    .map((row) => ({ ...row, details: logDetails.parse(JSON.parse(row.details)) }));
  return { entries, next: rows.length > entries.length ? String(entries.at(-1)?.id) : null };
}
