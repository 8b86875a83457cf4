// `edgewing/protocol`. Whatever is exported here stays for good.
export { CloseCode, PROTOCOL_VERSION, ProtocolError, UnknownTypeError } from '../kit/index.ts';
export {
  type ClientMessage,
  type ClientMessageBody,
  decode,
  encode,
  type Message,
  type MessageType,
  type Payload,
  type ServerMessage,
} from '../shooter/wire/protocol.ts';
