// Finds what is worth telling WEBHOOK_URL, and posts it from an alarm, so that no score waits for it.
import type { HostedGame } from '../../game/hosted-game.ts';
import { isSettled, settlesFrom } from '../../store/challenges/attempts.ts';
import {
  type Challenge,
  challengeBoard,
  storedChallenge,
  summaryOf,
} from '../../store/challenges/challenges.ts';
import { closingChallenges } from '../../store/challenges/closing.ts';
import { type AnyBoard, readBoard } from '../../store/scores/boards.ts';
import {
  finalStandingsId,
  finalStandingsPost,
  firstPlacePost,
  type Lead,
  MAX_STANDINGS,
  type Site,
} from '../../webhook/posts.ts';
import { PostQueue } from '../../webhook/queue.ts';
import type { EndedMatch, Env } from '../platform/env.ts';
import { log } from '../platform/log.ts';
import { settingsOf } from '../platform/settings.ts';
import { siteName } from '../platform/site.ts';
import { storagePort } from './platform-ports.ts';

const TIMEOUT_MS = 10_000;
/** How often a closed challenge is looked at while its last matches run, or D1 fails. */
const RECHECK_MS = 35_000;
/** Each takes three queries, of the 50 that an invocation is allowed. */
const CHALLENGES_A_REVIEW = 10;
/** A match that leads several boards is announced once, for the first of these. */
const PERIODS_BY_WEIGHT = ['all', 'month', 'week'] as const;
const NEVER = Number.POSITIVE_INFINITY;

async function send(url: string, body: string) {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body,
    // Following one would turn the post into a GET, and call that a success.
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  await response.body?.cancel();
  const { status, headers } = response;
  // Discord says ahead of a refusal when its allowance is spent.
  const isSpent = headers.get('X-RateLimit-Remaining') === '0';
  const wait = headers.get('Retry-After') ?? (isSpent && headers.get('X-RateLimit-Reset-After'));
  return { status, waitMs: Number(wait) * 1000 || 0 };
}

export class WebhookSender {
  private readonly storage: DurableObjectStorage;
  private readonly db: D1Database;
  private readonly game: HostedGame;
  private readonly site: Site;
  private readonly queue: PostQueue;
  /** When the challenges are next looked at. An object that has just woken does not know, so it looks. */
  private reviewAt = 0;

  constructor(storage: DurableObjectStorage, env: Env, game: HostedGame, url: string) {
    this.storage = storage;
    this.db = env.DB;
    this.game = game;
    const { PUBLIC_URL } = settingsOf(env);
    const origin = PUBLIC_URL && new URL(PUBLIC_URL).origin;
    this.site = { name: siteName(env, game), origin, game };
    this.queue = new PostQueue({
      now: Date.now,
      log,
      send: (body) => send(url, body),
      storage: storagePort(storage),
    });
  }

  /** Safe to repeat. With no match it only looks for challenges that have closed. */
  async postNews(match?: EndedMatch): Promise<void> {
    const lead = match && (await this.leadOf(match));
    if (lead) this.queue.add(firstPlacePost(this.site, lead));
    if (!match || match.challenge) this.reviewAt = 0;
    await this.schedule();
  }

  async alarm(): Promise<void> {
    if (Date.now() >= this.reviewAt) {
      this.reviewAt = NEVER;
      const next = await this.reviewChallenges().catch((error) => {
        log('webhook_news_failed', { error: String(error) });
        return Date.now() + RECHECK_MS;
      });
      // A call may have asked for another look meanwhile.
      this.reviewAt = Math.min(this.reviewAt, next);
    }
    await this.queue.sendNext();
    await this.schedule();
  }

  private async schedule(): Promise<void> {
    const at = Math.min(this.reviewAt, this.queue.nextDeadline());
    if (at !== NEVER) await this.storage.setAlarm(Math.max(at, Date.now()));
  }

  private async top(limit: number, board: AnyBoard, at: number) {
    return (await readBoard(this.db, this.game, { ...board, offset: 0, limit }, at)).entries;
  }

  private async leadOf(match: EndedMatch): Promise<Lead | undefined> {
    const { matchId, mode, options, finishedAt } = match;
    const challenge = match.challenge && (await storedChallenge(this.db, match.challenge.id));
    if (challenge === null) return undefined;
    const boards = challenge
      ? [challengeBoard(challenge)]
      : PERIODS_BY_WEIGHT.map((period) => ({ mode, options, period, players: 0 }));
    for (const board of boards) {
      const [entry] = await this.top(1, board, finishedAt);
      const where = challenge ? { challenge: summaryOf(challenge) } : { period: board.period };
      if (entry?.matchId === matchId) return { mode, options, ...where, entry };
    }
    return undefined;
  }

  /** Queues the standings that are final, and says when to look again. */
  private async reviewChallenges(): Promise<number> {
    const now = Date.now();
    const isUntold = (challenge: Challenge) => !this.queue.knows(finalStandingsId(challenge));
    const untold = (await closingChallenges(this.db, now)).filter(isUntold);
    for (const challenge of untold.slice(0, CHALLENGES_A_REVIEW)) {
      if (!(await isSettled(this.db, challenge, now))) continue;
      const standings = await this.top(MAX_STANDINGS, challengeBoard(challenge), now);
      if (standings.length === 0) this.queue.remember(finalStandingsId(challenge));
      else this.queue.add(finalStandingsPost(this.site, summaryOf(challenge), standings));
    }
    const due = untold.filter(isUntold).map(settlesFrom);
    return Math.min(NEVER, ...due.map((time) => (time > now ? time : now + RECHECK_MS)));
  }
}
