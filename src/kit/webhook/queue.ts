// Posts on their way to the operator's webhook. Each stays in storage until it is taken or given up.
import * as z from 'zod';
import type { Storage } from '../room/state/ports.ts';

const KEY = 'webhook';

/** Slack takes one message a second. */
export const GAP_MS = 1500;
/** It doubles after each failure, so the last try comes about 85 minutes after the first. */
export const FIRST_RETRY_MS = 5000;
export const MAX_TRIES = 11;
/** Some of Discord's answers have given their wait in milliseconds, which would be days. */
export const MAX_PAUSE_MS = 900_000;
export const MAX_WAITING = 50;
/** How many posts are remembered, so that news which is told twice is posted once. */
const MAX_REMEMBERED = 1000;

export interface Post {
  readonly id: string;
  /** A post that is still waiting gives way to a later one with the same subject. */
  readonly subject: string;
  readonly body: string;
}

const stored = z.object({
  version: z.literal(1),
  waiting: z.array(
    z.object({
      id: z.string(),
      subject: z.string(),
      body: z.string(),
      tries: z.int(),
      dueAt: z.number(),
    }),
  ),
  known: z.array(z.string()),
  pausedUntil: z.number(),
});

export interface QueuePorts {
  now(): number;
  log(event: string, fields: Record<string, unknown>): void;
  /** It fails if there is no answer in time. `waitMs` is how long the receiver asks to be left alone. */
  send(body: string): Promise<{ status: number; waitMs: number }>;
  readonly storage: Pick<Storage, 'get' | 'put'>;
}

export class PostQueue {
  private readonly ports: QueuePorts;
  private readonly state: z.infer<typeof stored>;

  constructor(ports: QueuePorts) {
    this.ports = ports;
    const empty = { version: 1 as const, waiting: [], known: [], pausedUntil: 0 };
    this.state = stored.catch(empty).parse(ports.storage.get(KEY));
  }

  knows(id: string): boolean {
    return this.state.known.includes(id);
  }

  /** For news that needs no post. */
  remember(id: string): void {
    this.state.known = [...this.state.known, id].slice(-MAX_REMEMBERED);
    this.save();
  }

  add(post: Post): void {
    const { state, ports } = this;
    if (this.knows(post.id)) return;
    state.waiting = state.waiting.filter(({ subject }) => subject !== post.subject);
    state.waiting.push({ ...post, tries: 0, dueAt: ports.now() });
    const [oldest] = state.waiting;
    if (oldest && state.waiting.length > MAX_WAITING)
      this.giveUp(oldest.id, 'Too many are waiting');
    this.remember(post.id);
  }

  nextDeadline(): number {
    const { waiting, pausedUntil } = this.state;
    return Math.max(pausedUntil, Math.min(...waiting.map(({ dueAt }) => dueAt)));
  }

  /** Sends the oldest post that is due, if any. One call must end before the next. */
  async sendNext(): Promise<void> {
    const { state, ports } = this;
    const post = state.waiting.find(({ dueAt }) => dueAt <= ports.now());
    if (!post || ports.now() < state.pausedUntil) return;
    // Counted first, so that the limit holds even for a post that brings the object down.
    post.dueAt = ports.now() + FIRST_RETRY_MS * 2 ** post.tries++;
    this.save();
    // The address is a secret, and a failure's own message may quote it.
    const answer = await ports.send(post.body).catch(() => null);
    state.pausedUntil = ports.now() + Math.max(GAP_MS, Math.min(answer?.waitMs ?? 0, MAX_PAUSE_MS));
    const error = answer ? `The webhook answered ${answer.status}` : 'The webhook did not answer';
    if (answer && answer.status < 300) {
      this.remove(post.id);
      ports.log('webhook_posted', { post: post.id });
    } else if (post.tries >= MAX_TRIES) this.giveUp(post.id, error);
    else ports.log('webhook_failed', { post: post.id, error });
    this.save();
  }

  private remove(id: string): void {
    this.state.waiting = this.state.waiting.filter((post) => post.id !== id);
  }

  private giveUp(id: string, error: string): void {
    this.remove(id);
    this.ports.log('webhook_dropped', { post: id, error });
  }

  private save(): void {
    this.ports.storage.put(KEY, this.state);
  }
}
