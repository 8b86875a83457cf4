// The queue of reports. One thing is one report, however many pilots report it.

import * as z from 'zod/mini';
import type { ReportList } from '../../api/moderation.ts';
import {
  type Evidence,
  evidence,
  MAX_NAMED_REPORTERS,
  MAX_OPEN_REPORTS,
  type Outcome,
  REPORT_DAYS,
  REPORTS_A_DAY_PER_ADDRESS,
  REPORTS_A_DAY_PER_PILOT,
  type Report,
  report,
} from '../../api/reports.ts';
import { bannedAt } from '../bans.ts';
import { DAY_MS } from '../database/periods.ts';
import { allRows, firstRow, type Statement, transaction } from '../database/query.ts';
import { A_PAGE, FROM_THE_TOP, pageOf } from './paging.ts';

const LIFETIME_MS = REPORT_DAYS * DAY_MS;

// The arguments of these are SQL.
const isLive = (table: string, now: string) => `${table}.reported_at > ${now} - ${LIFETIME_MS}`;
const countOpen = (now: string) => `(
  SELECT count(*) FROM reports AS queue INDEXED BY open_reports
  WHERE queue.outcome IS NULL AND ${isLive('queue', now)})`;
export const countOpenAbout = (pilot: string, now: string) => `(
  SELECT count(*) FROM reports AS theirs
  WHERE theirs.pilot_id = ${pilot} AND theirs.outcome IS NULL AND ${isLive('theirs', now)})`;

/** What the server found. `subject` tells it from the pilot's other things of that kind. */
export interface Finding {
  readonly pilotId: string;
  readonly name: string;
  readonly subject: string;
  readonly evidence: Evidence;
}

export interface Reporter {
  readonly id: string;
  /** A hash. */
  readonly address: string;
  readonly note: string;
}

export type Filing = 'filed' | 'repeated' | 'pilotLimit' | 'addressLimit' | 'full';

// In this SQL, ?1 to ?3 say which thing, ?4 is the time, ?5 the reporter and ?6 their address.
const THING = 'reports.pilot_id = ?1 AND kind = ?2 AND subject = ?3';
const today = (who: string) =>
  `(SELECT count(*) FROM reporters WHERE ${who} AND at > ?4 - ${DAY_MS})`;

/** A reporter cannot bring back what was settled, except a name that has come back or outlasted a ban. */
const FILING = `CASE
  WHEN EXISTS (
    SELECT 1 FROM reports CROSS JOIN reporters ON report_id = id
    WHERE ${THING} AND reporters.pilot_id = ?5
      AND (kind != 'name' OR coalesce(outcome, 'dismissed') = 'dismissed'))
    THEN 'repeated'
  WHEN ${today('pilot_id = ?5')} >= ${REPORTS_A_DAY_PER_PILOT} THEN 'pilotLimit'
  WHEN ${today('address = ?6')} >= ${REPORTS_A_DAY_PER_ADDRESS} THEN 'addressLimit'
  WHEN EXISTS (SELECT 1 FROM reports WHERE ${THING} AND outcome IS NULL) THEN 'filed'
  WHEN ${countOpen('?4')} >= ${MAX_OPEN_REPORTS} THEN 'full'
  ELSE 'filed' END`;

const ADD_REPORT = `
  INSERT INTO reports (pilot_id, kind, subject, reported_at, name, evidence)
  SELECT ?1, ?2, ?3, ?4, ?7, ?8 WHERE ${FILING} = 'filed'
  ON CONFLICT DO UPDATE SET reported_at = ?4, outcome = NULL`;

/** Follows ADD_REPORT, and does nothing if that did nothing. */
const ADD_REPORTER = `
  INSERT INTO reporters SELECT id, ?5, ?6, ?7, ?4 FROM reports WHERE ${THING} AND changes() > 0
  ON CONFLICT DO UPDATE SET address = ?6, note = ?7, at = ?4`;

/** The limits are judged in the transaction that writes, so requests sent together cannot pass them. */
export async function fileReport(db: D1Database, found: Finding, by: Reporter, now: number) {
  const thing = [found.pilotId, found.evidence.kind, found.subject, now];
  const values = [...thing, by.id, by.address];
  const [, judged] = await transaction<{ filing: Filing }>(db, [
    [`DELETE FROM reports WHERE ${THING} AND NOT ${isLive('reports', '?4')}`, ...thing],
    [`SELECT ${FILING} AS filing`, ...values],
    [ADD_REPORT, ...values, found.name, JSON.stringify(found.evidence)],
    [ADD_REPORTER, ...values, by.note],
  ]);
  return judged?.results[0]?.filing ?? 'filed';
}

const REPORTERS = `(
  SELECT json_group_array(json_object('id', id, 'name', name, 'note', note, 'at', at / 1000)) FROM (
    SELECT reporter.id, reporter.name, note, at
    FROM reporters LEFT JOIN pilots AS reporter ON reporter.id = reporters.pilot_id
    WHERE report_id = reports.id ORDER BY at LIMIT ${MAX_NAMED_REPORTERS}))`;

/** ?1 is the time. */
const listing = (which: string) => `
  SELECT reports.id, reports.pilot_id AS pilotId, coalesce(pilots.name, reports.name) AS name,
    ${bannedAt('?1')} AS banned, name_locked AS nameLocked, pilots.id IS NULL AS deleted,
    ${countOpenAbout('reports.pilot_id', '?1')} AS openReports, evidence, outcome,
    kind = 'run' AND EXISTS (SELECT 1 FROM replays WHERE match_id = subject) AS hasReplay,
    (SELECT count(*) FROM reporters WHERE report_id = reports.id) AS count,
    ${REPORTERS} AS reporters, reported_at AS reportedAt
  FROM reports LEFT JOIN pilots ON pilots.id = reports.pilot_id
  WHERE ${which} AND ${isLive('reports', '?1')}
  ORDER BY reports.id DESC ${A_PAGE}`;

type Numbers = 'id' | 'openReports' | 'count' | 'reportedAt' | 'hasReplay' | 'deleted';
type ReportRow = Record<Numbers, number> &
  Record<'pilotId' | 'name' | 'evidence' | 'reporters', string> &
  Record<'banned' | 'nameLocked', number | null> & { outcome: Outcome | null };

const reportIn = (row: ReportRow): Report => ({
  id: row.id,
  pilot: {
    id: row.pilotId,
    name: row.name,
    banned: Boolean(row.banned),
    nameLocked: Boolean(row.nameLocked),
    deleted: Boolean(row.deleted),
    openReports: row.openReports,
  },
  evidence: z.parse(evidence, JSON.parse(row.evidence)),
  hasReplay: Boolean(row.hasReplay),
  count: row.count,
  reporters: z.parse(report.shape.reporters, JSON.parse(row.reporters)),
  reportedAt: Math.floor(row.reportedAt / 1000),
  expiresAt: Math.floor((row.reportedAt + LIFETIME_MS) / 1000),
  outcome: row.outcome,
});

export async function listReports(
  db: D1Database,
  { state, pilot, after }: { state: 'open' | 'settled'; pilot?: string; after?: string },
  now: number,
): Promise<ReportList> {
  const which = `reports.id < ?2 AND outcome IS ${state === 'open' ? '' : 'NOT'} NULL`;
  const values = [now, Number(after ?? FROM_THE_TOP)];
  const page: Statement = pilot
    ? [listing(`${which} AND reports.pilot_id = ?3`), ...values, pilot]
    : [listing(which), ...values];
  const [found, queue] = await Promise.all([
    allRows<ReportRow>(db, ...page),
    firstRow<{ open: number }>(db, `SELECT ${countOpen('?1')} AS open`, now),
  ]);
  const { rows, next } = pageOf(found, ({ id }) => id);
  return { reports: rows.map(reportIn), open: queue?.open ?? 0, next };
}

/** Null unless there is such a report, and it is open. */
export function dismissReport(db: D1Database, id: number, now: number) {
  const sql = `
    UPDATE reports SET outcome = 'dismissed'
    WHERE id = ?1 AND outcome IS NULL AND ${isLive('reports', '?2')} RETURNING id, pilot_id AS pilotId`;
  return firstRow<{ id: number; pilotId: string }>(db, sql, id, now);
}

/** SQL that takes some reports out of the queue. `which` is SQL too. */
export const settleReports = (outcome: Outcome, which: string) =>
  `UPDATE reports SET outcome = '${outcome}' WHERE outcome IS NULL AND ${which}`;

export async function dropExpiredReports(db: D1Database, now: number): Promise<void> {
  await allRows(db, 'DELETE FROM reports WHERE reported_at <= ?', now - LIFETIME_MS);
}
