import * as z from 'zod';

const whole = (fallback: number, min: number, max: number) =>
  z.coerce.number().int().min(min).max(max).default(fallback);

/** A room's variables, under the names that an operator sets. */
export const roomSettings = z.object({
  TICKS_PER_ALARM: whole(200, 1, 6000),
  MAX_MESSAGE_BYTES: whole(1024, 1024, 65_536),
  PILOT_MESSAGES_PER_SECOND: whole(60, 45, 1000),
  OTHER_MESSAGES_PER_SECOND: whole(2, 1, 1000),
  QUERY_INTERVAL_SECONDS: whole(2, 1, 3600),
  KEYFRAME_INTERVAL_SECONDS: whole(2, 1, 60),
  CHAT_INTERVAL_SECONDS: whole(1, 1, 3600),
  CHANGES_PER_SECOND: whole(2, 1, 1000),
  MAX_SPECTATORS: whole(32, 0, 1000),
  MAX_UNJOINED_SOCKETS: whole(48, 4, 1000),
  JOIN_DEADLINE_SECONDS: whole(10, 1, 300),
  MAX_INPUT_LEAD_TICKS: whole(20, 15, 200),
  MAX_BACKLOG_BYTES: whole(524_288, 131_072, 33_554_432),
  SEAT_HOLD_SECONDS: whole(60, 1, 3600),
  EMPTY_ROOM_SECONDS: whole(3600, 1, 604_800),
  IDLE_ROOM_SECONDS: whole(43_200, 3900, 604_800),
});
export type RoomSettings = z.infer<typeof roomSettings>;
