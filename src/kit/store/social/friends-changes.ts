// The rules of friendship. In all of this SQL, ?1 is the pilot who acts and ?2 is the other.

import { MAX_BLOCKS, MAX_FRIENDS, MAX_PENDING_REQUESTS } from '../../api/social.ts';
import type { Change, Outcome } from '../../social/ports.ts';
import { bindAll, transaction } from '../database/query.ts';

const exists = (rows: string) => `EXISTS (SELECT 1 FROM ${rows})`;
const atLeast = (count: number, rows: string) => `(SELECT count(*) FROM ${rows}) >= ${count}`;

const FRIENDSHIP = 'friends WHERE pilot_id = ?1 AND friend_id = ?2';
const MY_REQUEST = 'friend_requests WHERE sender = ?1 AND recipient = ?2';
const THEIR_REQUEST = 'friend_requests WHERE sender = ?2 AND recipient = ?1';
const MY_BLOCK = 'blocks WHERE pilot_id = ?1 AND blocked_id = ?2';

export const ARE_FRIENDS = exists(FRIENDSHIP);
const BLOCKED_BY_THEM = exists('blocks WHERE pilot_id = ?2 AND blocked_id = ?1');
const NOT_ASKED = `NOT ${exists('shown_requests WHERE sender = ?2 AND recipient = ?1')}`;

type Case = [outcome: Outcome, when: string];

const ANOTHER_PILOT: Case[] = [
  ['yourself', '?1 = ?2'],
  ['unknownPilot', `NOT ${exists('pilots WHERE id = ?2')}`],
];
const ROOM_FOR_A_FRIEND: Case[] = [
  ['alreadyFriends', ARE_FRIENDS],
  ['yourFriendsFull', atLeast(MAX_FRIENDS, 'friends WHERE pilot_id = ?1')],
  ['theirFriendsFull', atLeast(MAX_FRIENDS, 'friends WHERE pilot_id = ?2')],
];

/** Each write is given the SQL of the outcome, which is that of the first case to hold, or `ok`. */
interface Rule {
  cases: Case[];
  writes: ((outcome: string) => string)[];
}

const succeeds = (outcome: string) => `${outcome} IN ('ok', 'unseen')`;
const drop = (rows: string) => (outcome: string) => `DELETE FROM ${rows} AND ${succeeds(outcome)}`;
const add = (table: string) => (outcome: string) =>
  `INSERT OR IGNORE INTO ${table} SELECT ?1, ?2 WHERE ${succeeds(outcome)}`;
const befriend = (outcome: string) => `
  INSERT INTO friends (pilot_id, friend_id)
  SELECT * FROM (VALUES (?1, ?2), (?2, ?1)) WHERE ${outcome} = 'befriended'`;

const RULES: Record<Change, Rule> = {
  request: {
    cases: [
      ...ANOTHER_PILOT,
      ['blockedByYou', exists(MY_BLOCK)],
      ...ROOM_FOR_A_FRIEND,
      ['befriended', exists(THEIR_REQUEST)],
      ['alreadyRequested', exists(MY_REQUEST)],
      ['yourRequestsFull', atLeast(MAX_PENDING_REQUESTS, 'friend_requests WHERE sender = ?1')],
      ['theirRequestsFull', atLeast(MAX_PENDING_REQUESTS, 'shown_requests WHERE recipient = ?2')],
      // Last, so that a blocked pilot meets every refusal that a stranger would, and no other.
      ['unseen', BLOCKED_BY_THEM],
    ],
    writes: [befriend, add('friend_requests')],
  },
  cancel: {
    cases: [
      ['noRequest', `NOT ${exists(MY_REQUEST)}`],
      ['unseen', BLOCKED_BY_THEM],
    ],
    writes: [drop(MY_REQUEST)],
  },
  accept: {
    cases: [
      ['noRequest', `${NOT_ASKED} AND NOT ${ARE_FRIENDS}`],
      ...ROOM_FOR_A_FRIEND,
      ['befriended', 'TRUE'],
    ],
    writes: [befriend],
  },
  reject: { cases: [['noRequest', NOT_ASKED]], writes: [drop(THEIR_REQUEST)] },
  remove: { cases: [['notFriends', `NOT ${ARE_FRIENDS}`]], writes: [drop(FRIENDSHIP)] },
  block: {
    cases: [
      ...ANOTHER_PILOT,
      ['unseen', exists(MY_BLOCK)],
      ['blocksFull', atLeast(MAX_BLOCKS, 'blocks WHERE pilot_id = ?1')],
      ['ok', `${ARE_FRIENDS} OR ${exists(THEIR_REQUEST)}`],
      ['unseen', `NOT ${exists(MY_REQUEST)} OR ${BLOCKED_BY_THEM}`],
    ],
    writes: [add('blocks')],
  },
  unblock: {
    cases: [
      ['notBlocked', `NOT ${exists(MY_BLOCK)}`],
      ['unseen', `NOT ${exists(THEIR_REQUEST)}`],
    ],
    writes: [drop(MY_BLOCK)],
  },
};

/** Judges and writes in one transaction, so that whichever of two racing changes is second knows. */
export async function changeFriends(db: D1Database, change: Change, me: string, other: string) {
  const { cases, writes } = RULES[change];
  const whens = cases.map(([outcome, when]) => `WHEN ${when} THEN '${outcome}'`);
  const outcome = `(CASE ${whens.join(' ')} ELSE 'ok' END)`;
  const statements = [`SELECT ${outcome} AS outcome`, ...writes.map((write) => write(outcome))];
  const [judged] = await transaction<{ outcome: Outcome }>(db, bindAll(statements, me, other));
  return judged?.results[0]?.outcome ?? 'unavailable';
}
