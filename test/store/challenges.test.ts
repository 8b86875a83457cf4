import { describe, expect, test } from 'vitest';
import { challengeRequest, MAX_CURRENT_CHALLENGES } from '../../src/kit/api/admin-challenges.ts';
import { PAST_DAILY_DAYS } from '../../src/kit/api/challenges.ts';
import { dailyId, normaliseChallengeId } from '../../src/kit/api/text/challenge-ids.ts';
import { attemptsLeft, isSettled, startAttempt } from '../../src/kit/store/challenges/attempts.ts';
import { challengeFor, listChallenges } from '../../src/kit/store/challenges/challenges.ts';
import { deleteChallenge, putChallenge } from '../../src/kit/store/challenges/changes.ts';
import { DAY_MS } from '../../src/kit/store/database/periods.ts';
import { removeScore, setBanned } from '../../src/kit/store/moderation.ts';
import { deletePilot } from '../../src/kit/store/pilots/pilots.ts';
import { readMatch } from '../../src/kit/store/scores/matches.ts';
import { readProfile } from '../../src/kit/store/scores/profiles.ts';
import { REPLAY_OVERHEAD_BYTES } from '../../src/kit/store/scores/retention.ts';
import { readStreak } from '../../src/kit/store/scores/streaks.ts';
import { hostedShooter as game } from '../../src/shooter/hosted-game.ts';
import { NOON } from '../worker/store-support.ts';
import { FILE, openStore } from './support.ts';

const SECOND = NOON / 1000;
const CUP = { challenge: 'cup' };

async function withCup(body = {}, hosted = game) {
  const store = await openStore(hosted);
  await store.put('cup', body);
  return { ...store, cup: await store.terms('cup') };
}

test.each([
  [' “Weekend Cup”. ', 'weekend-cup'],
  ['Coupe d’été', 'coupe-dete'],
  ['DAILY–2027–1–9', 'daily-2027-01-09'],
  ['cup/../x', null],
  ['x'.repeat(65), null],
])('the id %s is read as %s', (typed, id) => expect(normaliseChallengeId(typed)).toBe(id));

describe('the daily', () => {
  test('has one seed for requests that race, and another on another server', async () => {
    const [{ terms }, elsewhere] = [await openStore(), await openStore()];
    await terms('none');
    const all = await Promise.all([terms('daily'), terms('daily-2026-12-16'), terms('daily')]);
    expect(all).toEqual(Array(3).fill(await terms('daily')));
    const opensAt = Date.parse('2026-12-16') / 1000;
    expect(all[0]).toMatchObject({ mode: game.leadingMode, opensAt, closesAt: opensAt + 86_400 });
    expect((await elsewhere.terms('daily')).seed).not.toBe(all[0].seed);
  });

  test('makes no row for tomorrow or for a reader, and reaches back a year', async () => {
    const { db, column, board } = await openStore();
    const after = (days) => challengeFor(db, game, dailyId(NOON + days * DAY_MS), NOON);
    expect(await after(1)).toMatchObject({ state: 'upcoming', opensAt: SECOND + 43_200 });
    expect(await after(-PAST_DAILY_DAYS - 1)).toEqual({ state: 'missing' });
    expect(await challengeFor(db, game, 'daily-2026-02-30', NOON)).toEqual({ state: 'missing' });
    expect(await board({ challenge: 'daily' })).toEqual([]);
    expect(await column('SELECT id FROM challenges')).toEqual([]);
    const { state, terms } = await after(-PAST_DAILY_DAYS);
    expect(state).toBe('closed');
    expect(await challengeFor(db, game, terms.id, NOON + 999 * DAY_MS)).toEqual({ state, terms });
  });

  test('keeps its rules through a deploy, and takes new ones only if nobody can lose by it', async () => {
    const { db, terms } = await openStore();
    const first = await terms('daily');
    const deployed = (ruleset, hasRuleset) => {
      const newer = { ...game, modes: { [first.mode]: ruleset }, hasRuleset };
      return challengeFor(db, newer, 'daily', NOON);
    };
    expect((await deployed('new-2', () => true)).terms).toEqual(first);
    const { terms: second } = await deployed('new-2', (id) => id === 'new-2');
    expect(second.ruleset).toBe('new-2');
    await startAttempt(db, second, 'M', ['P0'], NOON);
    expect((await deployed('new-3', (id) => id === 'new-3')).state).toBe('retired');
  });

  test('counts a streak of ranked days, in whatever order and however often they are reported', async () => {
    const { db, terms, fly, column } = await openStore();
    const on = (day) => NOON + day * DAY_MS;
    const flyOn = async (day, ranked = true) =>
      fly(await terms('daily', on(day)), `M${day}${ranked}`, { P0: 1 }, { run: { ranked } });
    const streak = (day) => readStreak(db, 'P0', on(day));
    for (const day of [0, 1, 3, 4]) await flyOn(day);
    await flyOn(2, false);
    expect(await streak(4)).toBe(2);
    for (const day of [2, 2, 0, 4]) await flyOn(day);
    expect([await streak(4), await streak(5), await streak(6)]).toEqual([5, 5, 0]);
    expect(await column('SELECT count(*) FROM streaks')).toEqual([1]);
    await flyOn(6);
    expect(await streak(6)).toBe(1);
  });
});

describe("an operator's challenge", () => {
  test('can change until it is started, and the same request can always be repeated', async () => {
    const { db, put, terms, cup: old } = await withCup();
    const body = { closesAt: SECOND + 60 };
    const { challenge: cup } = await put('cup', body, NOON + 1000);
    expect(cup).toMatchObject({ seed: old.seed, opensAt: SECOND });
    expect(await startAttempt(db, old, 'M1', ['P0'], NOON)).toBeNull();
    await startAttempt(db, cup, 'M2', ['P0'], NOON);
    expect((await put('cup', body, NOON + DAY_MS)).outcome).toBe('unchanged');
    expect(await put('cup', { seed: 0 })).toEqual({
      outcome: 'started',
      terms: ['seed', 'closesAt'],
    });
    await put('cup', { ...body, name: 'Renamed' });
    expect(await terms('cup')).toMatchObject({ name: 'Renamed', key: cup.key, seed: old.seed });
  });

  test('is played and renamed under an older version, while a daily that nobody started moves on', async () => {
    const { db, put, terms } = await openStore();
    const { challenge } = await put('cup');
    await startAttempt(db, challenge, 'M', ['P0'], NOON);
    await terms('daily');
    const modes = { modes: { newer: 'newer-1' }, leadingMode: 'newer' };
    const newer = { ...game, ...modes, hasRuleset: (id) => id === 'newer-1', previous: [game] };
    const rulesOf = async (id) => (await challengeFor(db, newer, id, NOON)).terms.ruleset;
    expect([await rulesOf('cup'), await rulesOf('daily')]).toEqual([challenge.ruleset, 'newer-1']);
    const asked = challengeRequest(newer).parse({ name: 'Renamed', mode: challenge.mode });
    expect((await putChallenge(db, newer, 'cup', asked, NOON)).challenge).toEqual({
      ...challenge,
      name: 'Renamed',
      started: true,
    });
  });

  test('limits starts for each pilot, and a repeat spends no more', async () => {
    const { db, cup } = await withCup({ attempts: 2, closesAt: SECOND + 60 });
    async function start(matchId, pilots, now = NOON) {
      const granted = (await startAttempt(db, cup, matchId, pilots, now)) ?? [];
      const outcome = async (id) => `${granted.includes(id)} ${await attemptsLeft(db, cup, id)}`;
      return Promise.all(pilots.map(outcome));
    }
    expect(await start('M1', ['P0'])).toEqual(['true 1']);
    expect(await start('M1', ['P0'])).toEqual(['true 1']);
    expect(await start('M2', ['P0'])).toEqual(['true 0']);
    expect(await start('M3', ['P0', 'P1'], NOON + 59_999)).toEqual(['false 0', 'true 1']);
    expect(await start('M4', ['P1'], NOON + 60_000)).toEqual(['false 1']);
  });

  test('is settled once the last match that started in time has ended, and that run counts', async () => {
    const { db, cup, fly, board } = await withCup({ closesAt: SECOND + 60 });
    const later = NOON + 600_000;
    await fly(cup, 'M1', {}, { replay: null, finishedAt: NOON + 59_000 });
    await fly(cup, 'PRACTICE', {}, { replay: null, finishedAt: NOON + 59_000, practice: true });
    expect(await isSettled(db, cup, later)).toBe(false);
    await fly(cup, 'M1', { P0: 5 }, { finishedAt: later });
    expect(await isSettled(db, cup, later)).toBe(true);
    expect(await board(CUP)).toEqual(['P0 5']);
  });

  test('leaves nothing when it is deleted, and a late report lands on no board', async () => {
    const { db, put, cup, fly, board, column, sweep, replays } = await withCup({ attempts: 1 });
    await startAttempt(db, cup, 'M1', ['P0'], NOON);
    await fly(cup, 'M1', { P0: 5, P1: 6 });
    await setBanned(db, 'P1', true);
    await deleteChallenge(db, 'cup');
    expect(await startAttempt(db, cup, 'M2', ['P0'], NOON)).toBeNull();
    await put('cup', { attempts: 1, seed: cup.seed });
    expect(await fly(cup, 'M2', { P2: 7 })).toMatchObject([{ challengeRank: 0, allTimeRank: 0 }]);
    await setBanned(db, 'P1', false);
    expect(await board(CUP)).toEqual([]);
    expect(await column('SELECT 1 FROM bests UNION ALL SELECT 1 FROM attempts')).toEqual([]);
    expect(await column('SELECT pilot_id FROM runs WHERE ranked')).toEqual([]);
    expect(await readMatch(db, game, 'M2')).not.toHaveProperty('challenge');
    expect((await put('cup', { seed: 1 })).outcome).toBe('changed');
    await sweep(NOON + 31 * DAY_MS);
    expect(await replays()).toEqual([]);
  });

  test('is one of only so many, and the list pages back through those that have closed', async () => {
    const { db, put } = await openStore();
    for (let n = 0; n < MAX_CURRENT_CHALLENGES; n++)
      await put(`c${n}`, { closesAt: SECOND + 1 + (n % 7) });
    expect((await put('more')).outcome).toBe('full');
    expect((await put('c0', { closesAt: SECOND + 9 })).outcome).toBe('changed');
    const now = NOON + 7000;
    await put('more', {}, now);
    const ids = [];
    let before: string | undefined;
    do {
      const page = await listChallenges(db, game, now, { before, dailies: true });
      ids.push(...page.challenges.map(({ id }) => id));
      before = page.next;
    } while (before);
    expect(ids.slice(0, 4)).toEqual(['daily-2026-12-16', 'c0', 'more', 'c97']);
    expect([ids.length, new Set(ids).size]).toEqual([102, 102]);
  });
});

describe("a challenge's board", () => {
  test('has runs that count for no other board, record or best', async () => {
    const { db, cup, fly, board, put } = await withCup();
    const [first] = await fly(cup, 'M1', { P0: 900 }, { run: { wave: 9 } });
    expect(first).toMatchObject({ challengeRank: 1, newChallengeBest: true, weekRank: 0 });
    expect(first).toMatchObject({ newBestScore: false, newBestWave: false, allTimeRank: 0 });
    expect(await fly(cup, 'M2', { P0: 800 })).toMatchObject([{ newChallengeBest: false }]);
    expect(await fly(null, 'M3', { P0: 5 })).toMatchObject([{ newBestScore: true }]);
    for (const period of ['all', 'week']) expect(await board({ period })).toEqual(['P0 5']);
    expect(await board(CUP)).toEqual(['P0 900']);
    expect((await put('cup', { attempts: 1 })).outcome).toBe('started');

    const named = { mode: 'classic', challenge: { id: 'cup', name: 'cup' } };
    expect(await readMatch(db, game, 'M1')).toMatchObject(named);
    const bests = { bestScore: 5, bestWave: 3 };
    const { stats, history } = await readProfile(db, game, 'P0');
    expect(stats).toMatchObject({ ...bests, totalScore: 1705 });
    expect(history).toMatchObject([named, named, { score: 5 }]);
    await removeScore(db, game, 'P0', 'M2');
    expect((await readProfile(db, game, 'P0')).stats).toMatchObject(bests);
  });

  test('pages to its end, and drops a run that its pilot came back to and spoiled', async () => {
    const { cup, fly, read, board } = await withCup();
    await fly(cup, 'M1', { P0: 3, P1: 3, P2: 1 }, { replay: null });
    const page = (offset, limit) => read({ ...CUP, offset, limit, pilot: 'P2' });
    expect(await page(0, 1)).toMatchObject({ more: true, you: { rank: 3 } });
    expect(await page(1, 2)).toMatchObject({ more: false, entries: [{ rank: 2 }, { rank: 3 }] });
    await fly(cup, 'M1', { P0: 4 }, { tick: 9999, run: { ranked: false } });
    expect(await board(CUP)).toEqual(['P1 3', 'P2 1']);
  });

  test('has the lowest first where the game does', async () => {
    const { cup, fly, board } = await withCup({}, { ...game, lowerIsBetter: true });
    await fly(cup, 'M1', { P0: 9, P1: 7 });
    expect(await fly(cup, 'M2', { P0: 3 })).toMatchObject([{ challengeRank: 1 }]);
    expect(await board(CUP)).toEqual(['P0 3', 'P1 7']);
  });

  test('has an entry and a kept replay for each crew', async () => {
    const { db, cup, fly, board, sweep, replays } = await withCup({ mode: 'expedition' });
    await fly(cup, 'M1', { P0: 9, P1: 9 }, { crew: ['P0', 'P1'] });
    await fly(cup, 'M2', { P2: 8, P3: 8 }, { crew: ['P2', 'P3'] });
    const [standing] = await fly(cup, 'M3', { P0: 1, P2: 1 }, { crew: ['P0', 'P2'] });
    expect(standing).toMatchObject({ challengeRank: 3, newChallengeBest: true });
    await deletePilot(db, 'P1');
    await removeScore(db, game, 'P3', 'M2');
    await sweep(NOON + 999 * DAY_MS);
    expect(await board(CUP)).toEqual(['P0 9', 'P0+P2 1']);
    expect(await board({ mode: 'expedition' })).toEqual([]);
    expect(await replays()).toEqual(['M1', 'M3']);
  });

  test('keeps the replays of its top ten, as removals, bans and deletions change it', async () => {
    const { db, cup, fly, board, sweep, replays } = await withCup();
    for (const [n, id] of [...'ABCDEFGHIJKLM'].entries()) await fly(cup, id, { [`P${n}`]: n + 1 });
    await fly(cup, 'N', { P12: 99 });
    await removeScore(db, game, 'P11', 'L');
    await deletePilot(db, 'P10');
    await setBanned(db, 'P12', true);
    expect((await board(CUP))[0]).toBe('P9 10');
    await sweep(NOON + 999 * DAY_MS);
    await setBanned(db, 'P12', false);
    expect((await board(CUP)).slice(0, 2)).toEqual(['P12 99', 'P9 10']);
    expect((await replays()).join('')).toBe('ABCDEFGHIJN');
    expect(await readMatch(db, game, 'N')).toMatchObject({ hasReplay: true, finishedAt: SECOND });
  });

  test('loses a replay to the budget only once no other is left, and then the oldest', async () => {
    const { cup, fly, replays } = await withCup();
    const budget = 2 * (FILE.length + REPLAY_OVERHEAD_BYTES);
    const end = (terms, id, n) =>
      fly(terms, id, { [`P${n}`]: n }, { budget, finishedAt: NOON + n });
    await end(cup, 'A', 1);
    await end(null, 'B', 2);
    await end(null, 'C', 3);
    expect(await replays()).toEqual(['A', 'C']);
    await end(cup, 'D', 4);
    await end(null, 'E', 5);
    expect(await replays()).toEqual(['A', 'D']);
    await end(cup, 'F', 6);
    expect(await replays()).toEqual(['D', 'F']);
  });
});
