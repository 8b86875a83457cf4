import * as z from 'zod/mini';
import { BANNED } from './errors.ts';
import { count } from './fields.ts';
import { utcMinute } from './text/challenge-ids.ts';

/** In seconds since the epoch. `since` is null for a ban made by 0.1.0, and `until` for one with no end. */
export const ban = z.object({
  reason: z.string(),
  since: z.nullable(count),
  until: z.nullable(count),
});
export type Ban = z.infer<typeof ban>;

/** Rounded up to the minute, so that a pilot who comes back then is let in. */
export const inUtc = (seconds: number): string => utcMinute(Math.ceil(seconds / 60) * 60);

/** What the pilot is told. The reason comes last, since a close frame may cut it short. */
export const explainBan = ({ reason, until }: Pick<Ban, 'reason' | 'until'>): string =>
  [BANNED, until && `Until ${inUtc(until)}.`, reason && `Reason: ${reason}`]
    .filter(Boolean)
    .join(' ');
