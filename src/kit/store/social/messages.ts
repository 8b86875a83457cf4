// Private messages. In this SQL, ?1 is the pilot who acts and ?2 is the friend.

import { HISTORY_PAGE, MESSAGES_KEPT } from '../../api/social.ts';
import type { MessageRecords, PrivateMessage } from '../../social/ports.ts';
import { allRows, firstRow, transaction } from '../database/query.ts';
import { ARE_FRIENDS } from './friends-changes.ts';

const MINE = 'private_messages WHERE recipient = ?2 AND sender = ?1';
const THEIRS = 'private_messages WHERE recipient = ?1 AND sender = ?2';

/** For a row of `friends`. */
export const UNREAD = `(
  SELECT count(*) FROM private_messages
  WHERE recipient = friends.pilot_id AND sender = friends.friend_id AND sent_at > friends.read_to)`;

const WAITING = `(
  SELECT count(*) FROM ${MINE}
  AND sent_at > (SELECT delivered_to FROM friends WHERE pilot_id = ?2 AND friend_id = ?1))`;

const after = (messages: string) => `coalesce((SELECT max(sent_at) FROM ${messages}), 0) + 1`;

/** Each message is stamped later than the one before, whatever two objects' clocks say. */
const POST = `
  INSERT INTO private_messages SELECT ?2, ?1, max(?3, ${after(MINE)}, ${after(THEIRS)}), ?4
  WHERE ${ARE_FRIENDS} AND ${WAITING} < ${MESSAGES_KEPT} RETURNING sent_at AS value`;

const DROP_OLDEST = `
  DELETE FROM ${MINE}
  AND sent_at <= (SELECT sent_at FROM ${MINE} ORDER BY sent_at DESC LIMIT 1 OFFSET ${MESSAGES_KEPT})`;

async function post(db: D1Database, me: string, to: string, text: string) {
  const answers = await transaction<{ value: number }>(db, [
    [POST, me, to, Date.now(), text],
    [`SELECT ${ARE_FRIENDS} AS value`, me, to],
    [DROP_OLDEST, me, to],
  ]);
  const [sentAt, areFriends] = answers.map(({ results }) => results[0]?.value);
  return sentAt ?? (areFriends ? 'mailboxFull' : 'notFriends');
}

function undelivered(db: D1Database, me: string, limit: number, from?: string) {
  // CROSS fixes the order of the loops, so that no delivered message is scanned.
  const sql = `
    SELECT sender AS pilotId, sent_at AS sentAt, text FROM friends CROSS JOIN private_messages
    ON recipient = pilot_id AND sender = friend_id AND sent_at > delivered_to
    WHERE pilot_id = ?1 ${from ? 'AND friend_id = ?2' : ''} ORDER BY sent_at LIMIT ?3`;
  return allRows<PrivateMessage>(db, sql, me, from ?? null, limit);
}

/** ?2 is a JSON object of each friend's last delivered message. */
const MARK_DELIVERED = `
  UPDATE friends SET delivered_to = (SELECT value FROM json_each(?2) WHERE key = friend_id)
  WHERE pilot_id = ?1 AND friend_id IN (SELECT key FROM json_each(?2))
  RETURNING friend_id AS pilotId, ${UNREAD} AS unread`;

const HISTORY = `
  SELECT 1 AS mine, sent_at AS sentAt, text FROM ${MINE} AND sent_at < ?3
  UNION ALL SELECT 0, sent_at, text FROM ${THEIRS} AND sent_at < ?3
  ORDER BY sentAt DESC LIMIT ${HISTORY_PAGE + 1}`;

async function history(db: D1Database, me: string, friend: string, before: number) {
  type Row = { mine: number; sentAt: number; text: string };
  const rows = await allRows<Row>(db, HISTORY, me, friend, before || Number.MAX_SAFE_INTEGER);
  if (rows.length === 0 && !(await firstRow(db, `SELECT 1 WHERE ${ARE_FRIENDS}`, me, friend))) {
    return null;
  }
  const page = rows.slice(0, HISTORY_PAGE).map((row) => ({ ...row, mine: row.mine === 1 }));
  return { messages: page.reverse(), more: rows.length > HISTORY_PAGE };
}

/** The mark only moves forward, and only to a message that exists. */
const MARK_READ = `
  UPDATE friends
  SET read_to = max(read_to, coalesce((SELECT max(sent_at) FROM ${THEIRS} AND sent_at <= ?3), 0))
  WHERE pilot_id = ?1 AND friend_id = ?2 RETURNING read_to AS upTo, ${UNREAD} AS unread`;

export function d1Messages(db: D1Database, me: string): MessageRecords {
  return {
    post: (to, text) => post(db, me, to, text),
    undelivered: (limit, from) => undelivered(db, me, limit, from),
    markDelivered(messages) {
      const last = Object.fromEntries(messages.map(({ pilotId, sentAt }) => [pilotId, sentAt]));
      return allRows(db, MARK_DELIVERED, me, JSON.stringify(last));
    },
    history: (friend, before) => history(db, me, friend, before),
    markRead: (friend, upTo) => firstRow(db, MARK_READ, me, friend, upTo),
  };
}
