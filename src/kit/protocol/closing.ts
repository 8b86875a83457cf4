/** Why a room closes a socket. Each close also carries a reason in words. */
export const CloseCode = {
  /** The pilot left. */
  normal: 1000,
  /** Malformed bytes, a message from the wrong side, or a value out of range. */
  protocolError: 1002,
  tooLarge: 1009,
  /** The room met a fault of its own. Reconnecting may help. */
  fault: 1011,
  /** The room cannot take this socket just now. Reconnecting may help. */
  tryLater: 1013,
  /** The join was refused, as the JoinGameNack before it says. */
  refused: 4000,
  unknownToken: 4001,
  /** The same pilot opened a newer socket. */
  displaced: 4002,
  /** Nothing was heard for too long. Reconnecting may help. */
  silent: 4003,
  roomClosed: 4004,
  /** Past the rate limit's burst. */
  flooding: 4005,
  /** The socket's reader fell too far behind. Reconnecting may help. */
  slowReader: 4006,
  /** The host removed this pilot, who stays out. */
  kicked: 4007,
} as const;

/** The keep-alive, as text frames. The platform answers it without waking the room. */
export const PING = 'ping';
export const PONG = 'pong';
