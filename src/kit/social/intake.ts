// The checks that every frame from a social socket passes before it means anything.
import { CloseCode, ProtocolError, type SocialClientMessage } from '../protocol/index.ts';
import { isFromSocialClient } from '../protocol/messages.ts';
import { Violation } from '../protocol/socket.ts';
import { FRAMES_PER_SECOND, MAX_FRAME_BYTES, MAX_UNANSWERED } from './settings.ts';
import type { Tab } from './tab.ts';

/** Throws a Violation or a ProtocolError for a frame that ends the connection. */
export function readFrame(tab: Tab, frame: Uint8Array | string, now: number): SocialClientMessage {
  if (frame.length > MAX_FRAME_BYTES) {
    throw new Violation(CloseCode.tooLarge, `A message may be at most ${MAX_FRAME_BYTES} bytes`);
  }
  if (!tab.frames.take(now) || tab.unanswered >= MAX_UNANSWERED) {
    const reason = `Too many messages: the limit is ${FRAMES_PER_SECOND} a second`;
    throw new Violation(CloseCode.flooding, reason);
  }
  if (typeof frame === 'string') throw new ProtocolError('the only text frame is "ping"');
  const message = tab.protocol.decode(frame);
  if (!isFromSocialClient(message)) {
    throw new ProtocolError(`${message.type} is not for a client to send on the social socket`);
  }
  if ((message.type === 'Login') !== (tab.login === null)) {
    throw new ProtocolError('Login comes first, and only once');
  }
  return message;
}
