// The checks that every frame from a socket passes before it means anything.

import type { MessageBody } from '../../codec/codec.ts';
import type { Header } from '../../protocol/framing.ts';
import { CloseCode, ProtocolError, protocolOf } from '../../protocol/index.ts';
import { isFromClient, isFromSocialClient } from '../../protocol/messages.ts';
import { Violation } from '../../protocol/socket.ts';
import type { RoomContext } from '../context.ts';
import type { Witness } from '../phases/schedule.ts';
import type { Connection } from '../sockets/connection.ts';
import { seatOf } from '../state/seats.ts';
import { countMessage } from './flooding.ts';

/** Throws a Violation or a ProtocolError for a frame that ends the connection. */
export function readFrame(
  room: RoomContext,
  connection: Connection,
  frame: Uint8Array | string,
  now: number,
): MessageBody & Header {
  const { game, settings } = room;
  if (frame.length > settings.MAX_MESSAGE_BYTES) {
    const reason = `A message may be at most ${settings.MAX_MESSAGE_BYTES} bytes`;
    throw new Violation(CloseCode.tooLarge, reason);
  }
  countMessage(room, connection, now);
  if (typeof frame === 'string') throw new ProtocolError('the only text frame is "ping"');
  const message = protocolOf(game).decode(frame);
  if (isFromSocialClient(message)) {
    throw new ProtocolError(`${message.type} belongs on the social socket`);
  }
  const { type } = message;
  if (!isFromClient(message) && !game.messages?.toRoom?.[type]) {
    throw new ProtocolError(`only the room sends ${type}`);
  }
  return message;
}

export function witnessOf(
  room: RoomContext,
  { pilot }: Connection,
  message: MessageBody & Header,
): Witness | undefined {
  if (!pilot) return undefined;
  const talk = message.type === 'SendChat' || message.type === 'SendPing';
  if (talk || !seatOf(room.record, pilot.id)) return { is: 'aside' };
  return {
    is: 'pilot',
    dueAt: message.type === 'TimedInput' && message.timestamp > 0 ? message.timestamp : null,
  };
}
