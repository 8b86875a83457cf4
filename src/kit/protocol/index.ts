export { ProtocolError, UnknownTypeError } from '../codec/errors.ts';
export { CloseCode } from './closing.ts';
export {
  type ClientMessage,
  type ClientMessageBody,
  type Message,
  type MessageType,
  type Payload,
  PROTOCOL_VERSION,
  type ServerMessage,
  type ServerMessageBody,
  type SocialClientMessage,
  type SocialClientMessageBody,
  type SocialServerMessage,
  type SocialServerMessageBody,
} from './messages.ts';
export { protocolOf } from './protocol.ts';
