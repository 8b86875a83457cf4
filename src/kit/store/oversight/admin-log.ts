// What the operator has done, newest last.

import {
  type AdminLog,
  type LogDetails,
  logDetails,
  MAX_LOG_ENTRIES,
} from '../../api/moderation.ts';
import { allRows, transaction } from '../database/query.ts';
import { A_PAGE, FROM_THE_TOP, pageOf } from './paging.ts';

const TRIM = `DELETE FROM admin_log WHERE id <= (SELECT max(id) FROM admin_log) - ${MAX_LOG_ENTRIES}`;

export async function addLogEntry(db: D1Database, action: string, details: LogDetails) {
  const add = 'INSERT INTO admin_log (at, action, details) VALUES (?, ?, ?)';
  await transaction(db, [[add, Date.now(), action, JSON.stringify(details)], [TRIM]]);
}

export async function readLog(db: D1Database, after = FROM_THE_TOP): Promise<AdminLog> {
  const sql = `
    SELECT id, at / 1000 AS at, action, details FROM admin_log WHERE id < ?
    ORDER BY id DESC ${A_PAGE}`;
  type Row = { id: number; at: number; action: string; details: string };
  const { rows, next } = pageOf(await allRows<Row>(db, sql, Number(after)), ({ id }) => id);
  const entries = rows.map((row) => ({
    ...row,
    details: logDetails.parse(JSON.parse(row.details)),
  }));
  return { entries, next };
}
