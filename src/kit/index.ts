// What a game needs from the kit in order to describe itself.
export { Reader, Writer } from './codec/bytes.ts';
export * from './codec/codec.ts';
export * from './codec/errors.ts';
export { splitList } from './codec/split-list.ts';
export { blob, chars, text } from './codec/strings.ts';
export * from './game/entry.ts';
export type {
  Figures,
  Game,
  GameShape,
  MatchSetup,
  RunFigures,
  World,
  WorldEvent,
} from './game/game.ts';
export type * from './game/hosted-game.ts';
export { type GameOutline, lazyGame } from './game/lazy-game.ts';
export { checksum, MAX_KEYFRAME_BYTES } from './match/checksum.ts';
export type { Replay } from './match/replay.ts';
export { CloseCode } from './protocol/closing.ts';
export { framing, type MessageOf } from './protocol/framing.ts';
export { kitMessages, PROTOCOL_VERSION } from './protocol/messages.ts';
export * as fields from './protocol/records.ts';
