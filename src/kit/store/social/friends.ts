// Reading a pilot's friends, and noting who is online. In this SQL, ?1 is that pilot.

import type { HostedGame } from '../../game/hosted-game.ts';
import type { FriendRecords, Lists, Whereabouts } from '../../social/ports.ts';
import { allRows, firstRow } from '../database/query.ts';
import { findPilot } from '../pilots/pilots.ts';
import { readFriendsBoard } from '../scores/boards.ts';
import { changeFriends } from './friends-changes.ts';
import { UNREAD } from './messages.ts';

const FRIEND = `
  name, coalesce(presence, 'offline') AS presence, coalesce(room_code, '') AS roomCode
  FROM friends JOIN pilots ON id = friend_id LEFT JOIN online ON online.pilot_id = friend_id
  WHERE friends.pilot_id = ?1`;

const named = (list: keyof Lists, table: string, me: string, other: string) => `
  SELECT '${list}', id, 0, 0, name, '', '' FROM ${table} JOIN pilots ON id = ${other}
  WHERE ${me} = ?1`;

const LISTS = `
  SELECT 'friends' AS list, id AS pilotId, ${UNREAD} AS unread,
    (SELECT read_to FROM friends AS theirs
      WHERE theirs.pilot_id = friends.friend_id AND theirs.friend_id = ?1) AS readUpTo,
    ${FRIEND}
  UNION ALL ${named('incoming', 'shown_requests', 'recipient', 'sender')}
  UNION ALL ${named('outgoing', 'friend_requests', 'sender', 'recipient')}
  UNION ALL ${named('blocked', 'blocks', 'pilot_id', 'blocked_id')}
  ORDER BY name COLLATE NOCASE, pilotId`;

async function readLists(db: D1Database, me: string): Promise<Lists> {
  const rows = await allRows<Lists['friends'][number] & { list: keyof Lists }>(db, LISTS, me);
  const lists: Lists = { friends: [], incoming: [], outgoing: [], blocked: [] };
  for (const { list, ...row } of rows) lists[list].push(row);
  return lists;
}

const FRIEND_IDS = 'SELECT friend_id FROM friends WHERE pilot_id = ?1';

async function onlineAmong(db: D1Database, pilotIds: string, me: string): Promise<string[]> {
  const sql = `SELECT pilot_id AS id FROM online WHERE pilot_id IN (${pilotIds})`;
  return (await allRows<{ id: string }>(db, sql, me)).map(({ id }) => id);
}

/** The online pilots who have this one on any of their lists. */
export function onlineContacts(db: D1Database, me: string): Promise<string[]> {
  const contacts = `${FRIEND_IDS}
    UNION SELECT sender FROM friend_requests WHERE recipient = ?1
    UNION SELECT recipient FROM friend_requests WHERE sender = ?1
    UNION SELECT pilot_id FROM blocks WHERE blocked_id = ?1`;
  return onlineAmong(db, contacts, me);
}

const NOTE = `
  INSERT INTO online SELECT id, ?2, ?3 FROM pilots WHERE id = ?1
  ON CONFLICT DO UPDATE SET presence = ?2, room_code = ?3 WHERE (presence, room_code) != (?2, ?3)
  RETURNING 1`;

async function note(db: D1Database, me: string, { presence, roomCode }: Whereabouts) {
  const changed =
    presence === 'offline'
      ? await firstRow(db, 'DELETE FROM online WHERE pilot_id = ?1 RETURNING 1', me)
      : await firstRow(db, NOTE, me, presence, roomCode);
  return changed ? onlineAmong(db, FRIEND_IDS, me) : [];
}

export async function pilotExists(db: D1Database, id: string): Promise<boolean> {
  return (await firstRow(db, 'SELECT 1 FROM pilots WHERE id = ?1', id)) !== null;
}

export function d1Friends(db: D1Database, game: HostedGame, me: string): FriendRecords {
  return {
    async ownsToken(tokenHash) {
      const pilot = await findPilot(db, tokenHash);
      return pilot && 'ban' in pilot ? 'banned' : pilot?.id === me;
    },
    card: () => firstRow(db, 'SELECT name, skin FROM pilots WHERE id = ?1', me),
    change: (change, other) => changeFriends(db, change, me, other),
    lists: () => readLists(db, me),
    friend: (other) => firstRow(db, `SELECT ${FRIEND} AND friend_id = ?2`, me, other),
    note: (whereabouts) => note(db, me, whereabouts),
    board: (board) => readFriendsBoard(db, game, board, me, Date.now()),
  };
}
