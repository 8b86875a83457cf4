// A room that flies a challenge or a seed to beat: its terms, its attempts and its close.
import { axis } from 'edgewing/kit';
import { expect, test } from 'vitest';
import { pinnedOptions } from '../../src/kit/api/rooms.ts';
import { toHostedGame } from '../../src/kit/define/to-hosted-game.ts';
import { CloseCode } from '../../src/kit/protocol/index.ts';
import { toPicks } from '../../src/kit/protocol/options.ts';
import laps from '../define/laps.ts';
import { GAMES } from '../sim/rig.ts';
import { onEachGame } from '../support/games.ts';
import { noticeFor, SEED, START, termsFor, withChallenge } from './challenge-support.ts';
import { hosted, tally } from './defined-support.ts';

const { toy } = GAMES;
const rankedIn = (runs) => runs.map(({ ranked }) => ranked);

onEachGame(({ game, modes, createRig }) => {
  test('every match has the seed, and each start takes an attempt until none is left', () =>
    withChallenge(game, { attempts: 2 }, async (rig) => {
      const pilot = rig.database.newPilot();
      const seen = [];
      for (let round = 0; round < 3; round++) {
        const thin = await rig.join({ pilot });
        await rig.clock.run(100);
        const { attemptsLeft, ranking } = termsFor(thin);
        expect(thin.details.ranked).toBe(ranking === 'ranked');
        await rig.start([thin]);
        expect(rig.world().setup).toMatchObject({ seed: SEED, ruleset: rig.terms.ruleset });
        const [run] = await rig.finish([thin]);
        seen.push([attemptsLeft, ranking, run.ranked]);
      }
      expect(seen).toEqual([
        [2, 'ranked', true],
        [1, 'ranked', true],
        [0, 'noAttempts', false],
      ]);
      for (const { challenge } of rig.database.reports)
        expect(challenge).toEqual({ id: 'cup', key: rig.terms.key });
    }));

  test('nobody can change the mode, the options or the speed', () =>
    withChallenge(game, {}, async ({ join, clock }) => {
      const thin = await join();
      thin.send('SetRoomMode', { mode: modes[1] });
      thin.send('SetRoomConfig', { speedPercent: 50 });
      thin.send('SetRoomOptions', { picks: toPicks({ laps: 5 }) });
      await clock.run(100);
      expect(thin.all('Notice').map(({ payload }) => payload.text)).toEqual(
        ['mode', 'speed', 'options'].map(
          (part) => `Nobody can change the ${part} here: the challenge decides that`,
        ),
      );
      expect(thin.state).toMatchObject({ mode: modes[0], speedPercent: 100 });
    }));

  test('a run that starts before the close counts, and the next in that room does not', () =>
    withChallenge(game, { closesAt: START + 2 }, async (rig) => {
      const [first] = await rig.play(1);
      const late = await rig.join();
      expect([late.seat, termsFor(late).ranking]).toEqual([0, 'closed']);
      expect(rankedIn(await rig.finish([first]))).toEqual([true]);
      const again = await rig.join({ pilot: first.pilot });
      await rig.start([again]);
      expect(noticeFor(again)).toMatch(/unranked, because the challenge has closed/);
      // The final standings do not wait for it.
      expect(await rig.sql('SELECT ended, practice FROM matches ORDER BY reported_at')).toEqual([
        { ended: 1, practice: 0 },
        { ended: 0, practice: 1 },
      ]);
      expect(rankedIn(await rig.finish([again]))).toEqual([false]);
    }));

  test('a ranked match seats nobody new, and whoever comes back is on the same attempt', () =>
    withChallenge(game, { attempts: 1 }, async (rig) => {
      const [stayer, leaver] = await rig.play(2);
      leaver.send('LeaveRoom');
      const late = await rig.join();
      late.send('TakeSeat');
      const bot = await rig.join({ pilot: rig.database.newPilot({ bot: true }) });
      const back = await rig.join({ pilot: leaver.pilot });
      await rig.clock.run(500);
      expect([late.seat, bot.seat, back.seat]).toEqual([0, 0, 2]);
      expect([termsFor(late).ranking, termsFor(back).ranking]).toEqual(['late', 'ranked']);
      expect(noticeFor(late)).toMatch(/you watch this one/);
      expect(rankedIn(await rig.finish([stayer, back]))).toEqual([true, true]);
      expect([await rig.attempts(back), await rig.attempts(late)]).toEqual([1, 0]);
    }));

  test('a seed to beat is played unranked, with no limit on pauses or on who joins', async () => {
    const pinned = { mode: modes[0], ruleset: game.modes[modes[0]], seed: 7, beat: 'ABCDEFGHJKMN' };
    const { play, join, world, clock, database } = createRig({ options: pinnedOptions(pinned) });
    const [thin] = await play(1);
    expect(world().setup.seed).toBe(7);
    expect(termsFor(thin)).toMatchObject({
      id: '',
      beat: pinned.beat,
      ranking: 'noChallenge',
      pausesLeft: null,
    });
    expect((await join()).seat).toBe(2);
    thin.send('LeaveRoom');
    await clock.until(() => database.runs.size > 0);
    expect(rankedIn([...database.runs.values()])).toEqual([false]);
  });
});

test('a lobby hears of the close as it happens, and is asked again if it is ready', () =>
  withChallenge(toy, { closesAt: START + 25 }, async ({ join, clock }) => {
    const [, guest] = [await join(), await join()];
    guest.send('SetReady', { ready: true });
    await clock.until(() => termsFor(guest).ranking === 'closed', 25_100);
    expect(noticeFor(guest)).toMatch(/unranked.*Say again/);
  }));

test('quitting in the countdown spends the attempt', () =>
  withChallenge(toy, { attempts: 1 }, async (rig) => {
    const thin = await rig.join();
    thin.send('StartGame');
    await rig.clock.until(() => thin.state.phase === 'countdown');
    await rig.finish([thin]);
    await rig.clock.run(60_000);
    expect(await rig.attempts(thin)).toBe(1);
  }));

test('a match that is called off costs only the one who left', () =>
  withChallenge({ ...toy, minPlayers: 2 }, { attempts: 1 }, async (rig) => {
    const [host, guest] = [await rig.join(), await rig.join()];
    guest.send('SetReady', { ready: true });
    host.send('StartGame');
    await rig.clock.until(() => host.state.phase === 'countdown');
    guest.send('LeaveRoom');
    await rig.clock.run(500);
    expect([await rig.attempts(host), await rig.attempts(guest)]).toEqual([0, 1]);
    expect(termsFor(host)).toMatchObject({ attemptsLeft: 1, ranking: 'ranked' });
  }));

test('a wingman makes the run unranked, and it costs no attempt', () =>
  withChallenge(GAMES.shooter, { attempts: 1 }, async (rig) => {
    const thin = await rig.join();
    thin.send('SetWingmen', { count: 1 });
    await rig.start([thin]);
    expect(termsFor(thin).ranking).toBe('bots');
    expect([rankedIn(await rig.finish([thin])), await rig.attempts(thin)]).toEqual([[false], 0]);
  }));

test('a start that the cap refuses costs no attempt', () =>
  withChallenge(toy, { attempts: 1 }, async (rig) => {
    const thin = await rig.join();
    rig.host.directory.claim = async () => 'MAX_MATCHES';
    thin.send('StartGame');
    await rig.clock.until(() => noticeFor(thin));
    expect([thin.state.phase, await rig.attempts(thin)]).toEqual(['lobby', 0]);
  }));

/** Does `effect` just as the room asks for its attempts, once. */
function atTheClaim({ database }, effect) {
  const { startAttempts } = database;
  database.startAttempts = async (...given) => {
    database.startAttempts = startAttempts;
    return effect(() => database.startAttempts(...given));
  };
}

test.each([
  ['beside the others', toy, ['ranked', 'noAttempts'], 1],
  ['with their whole crew', { ...toy, cooperativeModes: ['dash'] }, ['crewmate', 'noAttempts'], 0],
])(
  'one whose last attempt went to another room at that moment is unranked, %s',
  (_, game, rankings, cost) =>
    withChallenge(game, { attempts: 1 }, async (rig) => {
      const crew = [await rig.join(), await rig.join()];
      atTheClaim(rig, (claim) => rig.spendElsewhere(crew[1].pilot).then(claim));
      await rig.start(crew);
      expect(crew.map((thin) => termsFor(thin).ranking)).toEqual(rankings);
      expect(noticeFor(crew[1])).toMatch(/no attempts left/);
      expect(rankedIn(await rig.finish(crew))).toEqual([cost === 1, false]);
      expect([await rig.attempts(crew[0]), await rig.attempts(crew[1])]).toEqual([cost, 1]);
    }),
);

test('a crew is told in the lobby that one of them has none left, on any client', () =>
  withChallenge({ ...toy, cooperativeModes: ['dash'] }, { attempts: 1 }, async (rig) => {
    const host = await rig.join();
    const pilot = rig.database.newPilot();
    await rig.clock.run(100);
    await rig.spendElsewhere(pilot);
    const old = await rig.join({ pilot, query: { details: 'false' } });
    await rig.clock.run(100);
    expect([termsFor(host).ranking, termsFor(old)]).toEqual(['crewmate', undefined]);
    expect(noticeFor(old)).toMatch(/no attempts left/);
  }));

const OUTAGES = {
  down: ({ database }) => void Object.assign(database, { health: 'down' }),
  hanging: ({ database }) => void Object.assign(database, { health: 'hanging' }),
  'losing the answer': (rig) =>
    atTheClaim(rig, (claim) => claim().then(() => Promise.reject(new Error('lost')))),
  'writing after the refund': (rig) =>
    atTheClaim(rig, (claim) => new Promise((done) => rig.clock.later(8000, () => done(claim())))),
};

test.each(Object.keys(OUTAGES))(
  'with a limit and D1 %s, nothing starts and nothing is lost',
  (outage) =>
    withChallenge(toy, { attempts: 1 }, async (rig) => {
      const thin = await rig.join();
      await rig.clock.run(100);
      OUTAGES[outage](rig);
      thin.send('StartGame');
      await rig.clock.until(() => noticeFor(thin), 4500);
      expect(noticeFor(thin)).toMatch(/did not start. It cost no attempt/);
      rig.database.health = 'up';
      await rig.clock.run(20_000);
      expect([thin.state.phase, await rig.attempts(thin)]).toEqual(['lobby', 0]);
      expect(rig.host.directory.slots.codes()).toEqual([]);
      await rig.start([thin]);
      expect(rankedIn(await rig.finish([thin]))).toEqual([true]);
    }),
);

test('with no limit, a run that starts while D1 is down is ranked', () =>
  withChallenge(toy, {}, async (rig) => {
    const thin = await rig.join();
    rig.database.health = 'down';
    await rig.start([thin]);
    rig.database.health = 'up';
    expect(rankedIn(await rig.finish([thin]))).toEqual([true]);
  }));

test('a restart between the count and the start gives the attempt back', () =>
  withChallenge(toy, { attempts: 1 }, async (rig) => {
    const thin = await rig.join();
    atTheClaim(rig, (claim) => claim().finally(() => rig.host.crash()));
    thin.send('StartGame');
    await rig.clock.until(() => thin.closed);
    expect(await rig.attempts(thin)).toBe(1);
    const back = await rig.join({ pilot: thin.pilot });
    await rig.start([back]);
    expect([rankedIn(await rig.finish([back])), await rig.attempts(back)]).toEqual([[true], 1]);
  }));

test('a bot that arrives during the count stops the start, which costs nothing', () =>
  withChallenge(toy, { attempts: 1 }, async (rig) => {
    const thin = await rig.join();
    const bot = rig.database.newPilot({ bot: true });
    atTheClaim(rig, (claim) => {
      const thin = rig.connect();
      thin.join(bot.token);
      thin.send('SetReady', { ready: true });
      return new Promise((done) => rig.clock.later(200, () => done(claim())));
    });
    thin.send('StartGame');
    await rig.clock.run(1000);
    expect(noticeFor(thin)).toMatch(/Something changed/);
    expect([thin.state.phase, await rig.attempts(thin)]).toEqual(['lobby', 0]);
  }));

test('a lobby follows new terms, and is asked again only if it would notice them', () =>
  withChallenge(toy, {}, async (rig) => {
    const thin = await rig.join();
    await rig.clock.run(100);
    await rig.change({ mode: 'marathon', attempts: 3 });
    thin.send('StartGame');
    await rig.clock.run(1000);
    expect(noticeFor(thin)).toMatch(/terms of this challenge have changed/);
    expect(thin.state).toMatchObject({ phase: 'lobby', mode: 'marathon' });
    await rig.change({ mode: 'marathon', attempts: 3, opensAt: START + 30 });
    thin.send('StartGame');
    await rig.clock.run(30_000);
    expect(noticeFor(thin)).toMatch(/now opens on .* GMT/);
    await rig.change({ mode: 'marathon', attempts: 3, seed: 5 });
    await rig.start([thin]);
    expect(rig.world().setup).toMatchObject({ seed: 5, ruleset: 'marathon-1' });
    expect(termsFor(thin)).toMatchObject({ ranking: 'ranked', attemptsLeft: 2 });
  }));

test('a challenge that was deleted is flown unranked', () =>
  withChallenge(toy, {}, async (rig) => {
    const thin = await rig.join();
    await rig.clock.run(100);
    await rig.sql('DELETE FROM challenges');
    await rig.start([thin]);
    expect(noticeFor(thin)).toMatch(/was deleted/);
    expect(rankedIn(await rig.finish([thin]))).toEqual([false]);
  }));

test("a deploy changes neither the challenge's ruleset nor its options", () => {
  const game = toHostedGame(laps);
  const options = { laps: 5, walls: true, track: 'Oval' };
  return withChallenge(game, { options }, async (rig) => {
    rig.host.game = { ...game, modes: { [rig.terms.mode]: 'newer-2' }, options: {} };
    rig.host.crash();
    const [thin] = await rig.play(2);
    expect(thin.last('RoomVersion').ruleset).toBe(rig.terms.ruleset);
    expect(rig.world().setup).toMatchObject({ ruleset: rig.terms.ruleset, options });
  });
});

const second = { id: 'tally-2', seats: 1, tickRate: 30, input: { x: axis() }, step() {} };
const keeping = (previous) => hosted({ ...second, previous }, { revision: 'second' });

test.each([
  ['kept beside it', [tally]],
  ['kept by a version that is kept', [{ ...tally, id: 'tally-1.5', previous: [tally] }]],
])('a new id changes no challenge whose rules are %s, in mid-match or after', (_, previous) =>
  withChallenge(hosted(), {}, async (rig) => {
    const before = await rig.play(2);
    const { matchId } = before[0].state;
    await rig.clock.run(2500);
    Object.assign(rig.host, { game: keeping(previous), clientGame: hosted() });
    rig.host.crash();
    const crew = [];
    for (const { pilot } of before) crew.push(await rig.join({ pilot }));
    await rig.clock.until(() => crew[0].state.phase === 'playing');
    expect(crew[1].state).toMatchObject({ matchId, mode: 'tally-1' });
    const shape = { revision: 'second', seats: 4, tickRate: 10, inputBits: 1 };
    expect(crew[1].last('RoomRevision')).toEqual(shape);
    await rig.clock.run(2000);
    const runs = await rig.finish(crew);
    expect(rankedIn(runs)).toEqual([true, true]);
    expect(runs[0].score).toBeGreaterThan(35);

    const [next] = await rig.play(1);
    expect(rig.world().setup).toMatchObject({ ruleset: 'tally-1', seed: SEED });
    expect(rankedIn(await rig.finish([next]))).toEqual([true]);
  }),
);

test('a lobby follows a challenge that is given the newer rules before anyone has started it', () =>
  withChallenge(hosted(), {}, async (rig) => {
    Object.assign(rig.host, { game: keeping([tally]), clientGame: hosted() });
    rig.host.crash();
    const first = await rig.join();
    expect(first.last('RoomVersion').ruleset).toBe('tally-1');
    await rig.change({ mode: 'tally-2' }, rig.host.game);
    first.send('StartGame');
    await rig.clock.run(1000);
    expect([first.closed.code, await rig.attempts(first)]).toEqual([CloseCode.tryLater, 0]);
    rig.host.clientGame = rig.host.game;
    const again = await rig.join({ pilot: first.pilot });
    expect(again.last('RoomRevision')).toMatchObject({ seats: 1, tickRate: 30 });
    await rig.start([again]);
    expect(rig.world().setup.ruleset).toBe('tally-2');
  }));

test('once its rules have been dropped, a room says so and starts nothing', () =>
  withChallenge(hosted(), { attempts: 1 }, async (rig) => {
    rig.host.game = keeping([]);
    rig.host.crash();
    const thin = await rig.join();
    thin.send('StartGame');
    await rig.clock.run(1000);
    expect(noticeFor(thin)).toMatch(/no longer has the rules/);
    expect([thin.state.phase, termsFor(thin).ranking, await rig.attempts(thin)]).toEqual([
      'lobby',
      'oldRules',
      0,
    ]);
  }));

test('a public room is listed as a challenge, holds no seat for quick join, and charges no idler', () =>
  withChallenge(toy, { attempts: 1, room: { public: true } }, async (rig) => {
    const [keen, idler] = [await rig.join(), await rig.join()];
    expect(rig.host.listings.at(-1).challenge).toEqual({ id: 'cup', name: 'The Cup' });
    expect(rig.host.room.hold('STRANGER')).toBe(false);
    keen.send('SetReady', { ready: true });
    await rig.clock.until(() => keen.state.phase === 'playing');
    expect([idler.last('JoinGameAck').playerId, termsFor(idler).ranking]).toEqual([0, 'late']);
    expect(noticeFor(idler)).toMatch(/you watch this one/);
    expect([await rig.attempts(keen), await rig.attempts(idler)]).toEqual([1, 0]);
  }));

test('a run has a rank in the challenge and on no other board, and any client is told it', () =>
  withChallenge(hosted(), {}, async (rig) => {
    const crew = [await rig.join(), await rig.join({ query: { details: 'false' } })];
    await rig.start(crew);
    crew[0].send('PlayerInput', { keys: 1, inputSequence: 1 });
    await rig.clock.until(() => crew.every((thin) => thin.last('GameOver')));
    expect(crew.map((thin) => thin.last('ChallengeRank'))).toEqual([{ rank: 1 }, undefined]);
    expect(noticeFor(crew[1])).toMatch(/^You are number \d in this challenge/);
    const unplaced = { allTimeRank: 0, weekRank: 0, monthRank: 0, newBestScore: false };
    expect(crew[1].last('GameOver')).toMatchObject(unplaced);
  }));
