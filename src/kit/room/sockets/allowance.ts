import { Bucket } from '../../api/bucket.ts';
import type { RoomSettings } from '../state/settings.ts';

/** A stalled link delivers seconds of messages at once, and that is not a flood. */
const PILOT_BURST_SECONDS = 3;
const OTHER_BURST_SECONDS = 10;
const QUERY_BURST = 5;
const KEYFRAME_BURST = 3;
const TALK_BURST = 8;
const CHANGES_BURST = 30;

/** One pilot's rate limits in a room. They pass from each of the pilot's sockets to the next. */
export function newAllowance(settings: RoomSettings) {
  const { PILOT_MESSAGES_PER_SECOND: pilotRate, OTHER_MESSAGES_PER_SECOND: otherRate } = settings;
  return {
    pilot: new Bucket(pilotRate, pilotRate * PILOT_BURST_SECONDS),
    other: new Bucket(otherRate, otherRate * OTHER_BURST_SECONDS),
    queries: new Bucket(1 / settings.QUERY_INTERVAL_SECONDS, QUERY_BURST),
    talk: new Bucket(1 / settings.CHAT_INTERVAL_SECONDS, TALK_BURST),
    changes: new Bucket(settings.CHANGES_PER_SECOND, CHANGES_BURST),
    keyframes: new Bucket(1 / settings.KEYFRAME_INTERVAL_SECONDS, KEYFRAME_BURST),
  };
}
export type Allowance = ReturnType<typeof newAllowance>;
