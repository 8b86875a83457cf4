// Messages on their way. One leaves the outbox only when the server shows that it has stored it.
import type { Conversation, PastMessage, SocialView } from './social-view.ts';

export interface Outgoing {
  readonly id: number;
  readonly pilotId: string;
  readonly text: string;
  /** The server's clock before it was sent, so that the same words from earlier do not count. */
  readonly since: number;
  /** `unsure` once the link has dropped under it, until the history says whether it arrived. */
  readonly state: 'sending' | 'unsure' | 'failed';
  /** Why it failed, as a sentence. */
  readonly reason?: string;
}

const ownMessages = (conversation?: Conversation): PastMessage[] =>
  conversation?.messages.filter(({ mine }) => mine) ?? [];

/** The outbox, less one entry for each of the pilot's own messages that is new in `conversation`. */
export function withoutStored(view: SocialView, pilotId: string, conversation: Conversation) {
  const seen = new Set(ownMessages(view.conversations[pilotId]).map(({ sentAt }) => sentAt));
  let { outbox } = view;
  for (const { sentAt, text } of ownMessages(conversation)) {
    if (seen.has(sentAt)) continue;
    const alike = outbox.filter(
      (each) => each.pilotId === pilotId && each.text === text && each.since <= sentAt,
    );
    const stored = alike.find(({ state }) => state !== 'failed') ?? alike[0];
    outbox = outbox.filter((each) => each !== stored);
  }
  return outbox;
}
