// Messages on their way. One leaves the outbox only when the server shows that it has stored it.
import type { Payload } from '../../protocol/index.ts';

export type PastMessage = Payload<'MessageHistory'>['messages'][number];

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

/** The outbox, less one entry for each of the pilot's own messages that is not in `before`. */
export function withoutStored(
  outbox: readonly Outgoing[],
  pilotId: string,
  before: readonly PastMessage[],
  after: PastMessage[],
) {
  const seen = new Set(before.map(({ sentAt }) => sentAt));
  for (const { mine, sentAt, text } of after) {
    if (!mine || seen.has(sentAt)) continue;
    const alike = outbox.filter(
      (each) => each.pilotId === pilotId && each.text === text && each.since <= sentAt,
    );
    const stored = alike.find(({ state }) => state !== 'failed') ?? alike[0];
    outbox = outbox.filter((each) => each !== stored);
  }
  return outbox;
}
