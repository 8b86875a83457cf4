import * as z from 'zod';
import { variable } from '../../api/limits.ts';

/** A room's variables, under the names that an operator sets. */
export const roomSettings = z.object({
  TICKS_PER_ALARM: variable(200, 1, 6000),
  ALWAYS_AWAKE: variable(0, 0, 1),
  MAX_MESSAGE_BYTES: variable(1024, 1024, 65_536),
  PILOT_MESSAGES_PER_SECOND: variable(60, 45, 1000),
  OTHER_MESSAGES_PER_SECOND: variable(2, 1, 1000),
  QUERY_INTERVAL_SECONDS: variable(2, 1, 3600),
  KEYFRAME_INTERVAL_SECONDS: variable(2, 1, 60),
  CHAT_INTERVAL_SECONDS: variable(1, 1, 3600),
  CHANGES_PER_SECOND: variable(2, 1, 1000),
  MAX_SPECTATORS: variable(32, 0, 1000),
  MAX_UNJOINED_SOCKETS: variable(48, 4, 1000),
  JOIN_DEADLINE_SECONDS: variable(10, 1, 300),
  MAX_INPUT_LEAD_TICKS: variable(20, 15, 200),
  MAX_BACKLOG_BYTES: variable(524_288, 131_072, 33_554_432),
  SEAT_HOLD_SECONDS: variable(60, 1, 3600),
  KEEP_MATCH_SECONDS: variable(900, 1, 3600),
  EMPTY_ROOM_SECONDS: variable(3600, 1, 604_800),
  IDLE_ROOM_SECONDS: variable(43_200, 3900, 604_800),
});
export type RoomSettings = z.infer<typeof roomSettings>;
