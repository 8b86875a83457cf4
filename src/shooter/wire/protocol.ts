// The kit's protocol with the shooter's messages, typed exactly, for programs that speak it themselves.
import { type BodyOf, framing, kitMessages, type MessageOf } from '../../kit/index.ts';
import { shape } from './messages.ts';

const kit = kitMessages(shape);
export const clientMessages = { ...kit.toRoom, ...shape.messages.toRoom };
export const serverMessages = { ...kit.fromRoom, ...shape.messages.fromRoom };
export const socialClientMessages = kit.toSocial;
export const socialServerMessages = { ...kit.fromSocial, ...shape.messages.fromSocial };
export const messageTable = {
  ...clientMessages,
  ...serverMessages,
  ...socialClientMessages,
  ...socialServerMessages,
};

export const { encode, decode } = framing(messageTable);

export type ClientMessageBody = BodyOf<typeof clientMessages>;
export type ServerMessageBody = BodyOf<typeof serverMessages>;
export type ClientMessage = MessageOf<typeof clientMessages>;
export type ServerMessage = MessageOf<typeof serverMessages>;
export type Message = MessageOf<typeof messageTable>;
export type MessageType = Message['type'];
export type Payload<Type extends MessageType> = Extract<Message, { type: Type }>['payload'];
