// `edgewing/protocol`. Whatever is exported here stays for good.
export {
  type ClientMessage,
  type ClientMessageBody,
  CloseCode,
  decode,
  encode,
  type Message,
  type MessageType,
  type Payload,
  PROTOCOL_VERSION,
  ProtocolError,
  type ServerMessage,
  UnknownTypeError,
} from '../kit/protocol/index.ts';
