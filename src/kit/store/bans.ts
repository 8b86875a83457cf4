// Reading a ban. One that has ended is over at once, though `banned` stays set until it is lifted.

import type { Ban } from '../api/bans.ts';

/** SQL for a row of `pilots`. `now` is SQL too. */
export const bannedAt = (now: string) => `(banned AND (ban_until IS NULL OR ban_until > ${now}))`;

export const BAN = 'banned, ban_reason, banned_at, ban_until';
export type BanRow = {
  banned: number;
  ban_reason: string;
  banned_at: number;
  ban_until: number | null;
};

const seconds = (ms: number | null) => (ms ? Math.floor(ms / 1000) : null);

export function banIn(row: BanRow, now: number): Ban | null {
  if (!row.banned || (row.ban_until !== null && row.ban_until <= now)) return null;
  return { reason: row.ban_reason, since: seconds(row.banned_at), until: seconds(row.ban_until) };
}
