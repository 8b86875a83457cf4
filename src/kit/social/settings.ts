import * as z from 'zod';
import { variable } from '../api/limits.ts';

/** The social socket's variables, under the names that an operator sets. */
export const socialSettings = z.object({
  LOGIN_DEADLINE_SECONDS: variable(10, 1, 300),
  // A hidden tab's timers may run only once a minute.
  OFFLINE_AFTER_SECONDS: variable(90, 1, 3600),
  FRIEND_REQUEST_INTERVAL_SECONDS: variable(6, 1, 3600),
  PRIVATE_MESSAGES_PER_SECOND: variable(1, 1, 1000),
  SOCIAL_QUERIES_PER_SECOND: variable(4, 1, 1000),
});
export type SocialSettings = z.infer<typeof socialSettings>;

export const MAX_FRAME_BYTES = 1024;
export const FRAMES_PER_SECOND = 20;
export const MAX_UNANSWERED = 200;
export const MAX_BACKLOG_BYTES = 1_048_576;
export const MAX_TABS = 8;
export const MAX_STRANGERS = 16;
export const REQUEST_BURST = 20;
/** An object idles this long before it hibernates, so the buckets that it forgets were full. */
export const BURST_SECONDS = 10;
