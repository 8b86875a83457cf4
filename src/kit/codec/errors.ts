/** Bytes from outside are not what they claim to be. A bad write is our bug: a RangeError. */
export class ProtocolError extends Error {
  override readonly name = 'ProtocolError';
}

/** The type is not in this version's table. A room refuses such a message; a client skips it. */
export class UnknownTypeError extends ProtocolError {}
