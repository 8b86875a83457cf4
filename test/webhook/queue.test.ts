import { describe, expect, it } from 'vitest';
import {
  FIRST_RETRY_MS,
  GAP_MS,
  MAX_PAUSE_MS,
  MAX_TRIES,
  MAX_WAITING,
  PostQueue,
} from '../../src/kit/webhook/queue.ts';

const OK = { status: 204, waitMs: 0 };
const post = (id, subject = id) => ({ id, subject, body: id });

/** Every step wakes a new queue from storage, as an object that was evicted would. */
function createRig(answer = () => OK) {
  const values = new Map();
  const rig = { now: 0, sent: [], logs: [] };
  const wake = () =>
    new PostQueue({
      now: () => rig.now,
      log: (event, fields) => rig.logs.push({ event, ...fields }),
      async send(body) {
        rig.sent.push([body, rig.now]);
        return answer(body, rig.sent.length);
      },
      storage: {
        get: (key) => structuredClone(values.get(key)),
        put: (key, value) => values.set(key, structuredClone(value)),
      },
    });
  async function step() {
    rig.now = Math.max(rig.now, wake().nextDeadline());
    await wake().sendNext();
  }
  async function drain() {
    while (Number.isFinite(wake().nextDeadline())) await step();
  }
  return Object.assign(rig, { wake, step, drain, add: (added) => wake().add(added) });
}

describe('the webhook queue', () => {
  it('sends posts in order, no faster than Slack takes them', async () => {
    const rig = createRig();
    for (const id of ['a', 'b', 'c']) rig.add(post(id));
    await rig.wake().sendNext();
    await rig.wake().sendNext();
    expect(rig.sent).toHaveLength(1);
    await rig.drain();
    expect(rig.sent).toEqual([
      ['a', 0],
      ['b', GAP_MS],
      ['c', 2 * GAP_MS],
    ]);
    expect(GAP_MS).toBeGreaterThanOrEqual(1000);
  });

  it('posts news once, however often it is told', async () => {
    const rig = createRig();
    rig.add(post('a'));
    await rig.drain();
    rig.add(post('a'));
    await rig.drain();
    expect(rig.sent).toHaveLength(1);
  });

  it('tries again within a minute, ever more slowly, and then gives up', async () => {
    const rig = createRig(() => ({ status: 500, waitMs: 0 }));
    rig.add(post('a'));
    await rig.drain();
    const gaps = rig.sent.slice(1).map(([, at], index) => at - rig.sent[index][1]);
    expect(rig.sent).toHaveLength(MAX_TRIES);
    expect(gaps[0]).toBeLessThan(60_000);
    expect(gaps).toEqual(gaps.map((_, index) => FIRST_RETRY_MS * 2 ** index));
    expect(rig.logs.at(-1)).toEqual({
      event: 'webhook_dropped',
      post: 'a',
      error: 'The webhook answered 500',
    });
  });

  it('takes a redirect for a failure', async () => {
    const rig = createRig((_, count) => (count === 1 ? { status: 302, waitMs: 0 } : OK));
    rig.add(post('a'));
    await rig.drain();
    expect(rig.logs.map(({ event }) => event)).toEqual(['webhook_failed', 'webhook_posted']);
  });

  it.each([
    [30_000, 30_000],
    [6_457_000, MAX_PAUSE_MS],
  ])('holds every post when it is asked to wait %i ms', async (waitMs, held) => {
    const rig = createRig((_, count) => (count === 1 ? { status: 429, waitMs } : OK));
    rig.add(post('a'));
    rig.add(post('b'));
    await rig.drain();
    expect(rig.sent.slice(1)).toEqual([
      ['a', held],
      ['b', held + GAP_MS],
    ]);
  });

  it('lets others past a post that keeps failing', async () => {
    const rig = createRig((body) => (body === 'a' ? { status: 400, waitMs: 0 } : OK));
    rig.add(post('a'));
    rig.add(post('b'));
    await rig.drain();
    expect(rig.sent[1]).toEqual(['b', GAP_MS]);
  });

  it('never announces a leader after the one who overtook them', async () => {
    const rig = createRig((_, count) => (count === 1 ? { status: 503, waitMs: 0 } : OK));
    rig.add(post('a', 'board'));
    await rig.step();
    rig.add(post('b', 'board'));
    await rig.drain();
    expect(rig.sent.map(([body]) => body)).toEqual(['a', 'b']);
  });

  it('drops the oldest when too many wait', async () => {
    const rig = createRig();
    for (let id = 0; id <= MAX_WAITING; id++) rig.add(post(String(id)));
    await rig.drain();
    expect(rig.sent).toHaveLength(MAX_WAITING);
    expect(rig.logs[0]).toMatchObject({ event: 'webhook_dropped', post: '0' });
  });

  it('keeps the address out of the log', async () => {
    const rig = createRig(() => {
      throw new Error('Could not reach https://hooks.example/SECRET');
    });
    rig.add(post('a'));
    await rig.step();
    expect(rig.logs).toEqual([
      { event: 'webhook_failed', post: 'a', error: 'The webhook did not answer' },
    ]);
  });
});
