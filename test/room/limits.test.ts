import { expect, test } from 'vitest';
import { CloseCode, protocolOf } from '../../src/kit/protocol/index.ts';
import { Key } from '../../src/shooter/sim/index.ts';
import { onEachGame } from '../support/games.ts';

const repeat = (times, action) => Array.from({ length: times }, action);
const notices = (thin) => thin.all('Notice').map(({ payload }) => payload.text);
const QUERY = { period: 0, limit: 10, players: 0 };
onEachGame(({ game, createRig }) => {
  const fromRoom = protocolOf(game).encode({
    type: 'PlayerJoin',
    payload: { playerId: 1 },
    sequence: 0,
    timestamp: 0,
  });

  test.each([
    ['over 1 KiB', new Uint8Array(1025), CloseCode.tooLarge, /at most 1024 bytes/],
    ['cut short', new Uint8Array(5), CloseCode.protocolError, /cut short/],
    ['from the wrong side', fromRoom, CloseCode.protocolError, /only the room sends PlayerJoin/],
    ['in text', '{"keys":1}', CloseCode.protocolError, /only text frame/],
  ])('a message %s closes its socket, and the match goes on', async (_, frame, code, reason) => {
    const { play, clock } = createRig();
    const [bad, good] = await play(2);
    bad.raw(frame);
    expect(bad.closed.code).toBe(code);
    expect(bad.closed.reason).toMatch(reason);
    const { tick } = good;
    await clock.run(1020);
    expect(good.tick).toBe(tick + game.tickRate);
  });

  /** In a match the room takes a few ticks to tell a flood from the end of a stall. */
  const VERDICT_MS = 350;

  test('a pilot may send 60 messages a second for good, and a flood is closed', async () => {
    const { play, clock } = createRig();
    const [pilot, other] = await play(2);
    pilot.silent = true;
    const input = () => pilot.send('PlayerInput', { keys: 0, inputSequence: 0 });
    for (let tenth = 0; tenth < 100; tenth++) {
      repeat(6, input);
      await clock.run(100);
    }
    repeat(170, input);
    await clock.run(VERDICT_MS);
    expect(pilot.closed).toBeNull();
    repeat(40, input);
    await clock.run(VERDICT_MS);
    expect(pilot.closed).toEqual({
      code: CloseCode.flooding,
      reason: 'Too many messages: the limit is 60 a second',
    });
    expect(other.state.phase).toBe('playing');
  });

  test('a spectator may send 2 a second', async () => {
    const { play, join, clock } = createRig();
    await play(game.seats);
    const spectator = await join();
    for (let half = 0; half < 40; half++) {
      spectator.send('HeartBeat');
      await clock.run(500);
    }
    expect(spectator.closed).toBeNull();
    repeat(21, () => spectator.send('HeartBeat'));
    await clock.run(VERDICT_MS);
    expect(spectator.closed.reason).toBe('Too many messages: the limit is 2 a second');
  });

  test('queries are allowed in a burst of five, then one every 2 s', async () => {
    const { join, clock } = createRig();
    const pilot = await join();
    repeat(6, () => pilot.send('GetLeaderboard', QUERY));
    await clock.run(2000);
    pilot.send('GetLeaderboard', QUERY);
    await clock.run(100);
    expect(pilot.all('LeaderboardData')).toHaveLength(6);
    expect(notices(pilot)).toEqual(['The limit is one query every 2 s']);
  });

  test.each([
    [{ period: 3 }, /period/],
    [{ limit: 0 }, /limit/],
    [{ limit: 51 }, /limit/],
    [{ players: game.seats + 1 }, /players/],
  ])('the query %o is declined, naming the field', async (change, field) => {
    const pilot = await createRig().join();
    pilot.send('GetLeaderboard', { ...QUERY, ...change });
    expect(notices(pilot)[0]).toMatch(field);
  });

  test('keyframes are allowed in a burst of three', async () => {
    const [pilot] = await createRig().play(1, 'inputs');
    repeat(4, () => pilot.send('KeyframeRequest'));
    expect(pilot.all('Keyframe')).toHaveLength(1 + 3);
    expect(notices(pilot)).toEqual(['The limit is one keyframe every 2 s']);
  });

  test('an input lands on its tick, unless that is over a second ahead', async () => {
    const { play, clock, world } = createRig();
    const [pilot] = await play(1, 'inputs');
    const due = world().tick + game.tickRate;
    pilot.send('TimedInput', { keys: Key.up, tick: due });
    await clock.until(() => game.playerAt(world(), 1).keys === Key.up);
    expect([world().tick, notices(pilot)]).toEqual([due, []]);
    pilot.send('TimedInput', { keys: Key.down, tick: due + game.tickRate + 1 });
    await clock.until(() => game.playerAt(world(), 1).keys === Key.down);
    expect(world().tick).toBe(due + 1);
    expect(notices(pilot)).toEqual([
      `An input may be stamped at most ${game.tickRate} ticks ahead`,
    ]);
  });

  test('sockets that have not joined are capped, and have 10 s', async () => {
    const { connect, clock, join } = createRig();
    const idlers = repeat(49, () => connect());
    expect(idlers.map(({ closed }) => closed?.reason).filter(Boolean)).toEqual([
      'Too many people are joining this room at once',
    ]);
    await clock.run(10_100);
    expect(idlers[0].closed.reason).toBe('The join did not finish within 10 s');
    expect((await join()).seat).toBe(1);
  });

  test('the first message must be JoinGame', async () => {
    const { connect, clock } = createRig();
    const thin = connect();
    thin.send('StartGame');
    await clock.run(1);
    expect(thin.closed.reason).toMatch(/must be JoinGame/);
  });

  test('a slow reader is closed, and the others play on', async () => {
    const { play, clock } = createRig();
    const [slow, other] = await play(2);
    slow.socket.queued = 524_289;
    await clock.run(200);
    expect(slow.closed.code).toBe(CloseCode.slowReader);
    expect(other.state).toMatchObject({
      phase: 'playing',
      seats: [{ away: true }, { away: false }],
    });
  });

  test('a limit can be changed', async () => {
    const { play, join } = createRig({ vars: { MAX_SPECTATORS: '0' } });
    await play(game.seats);
    expect((await join()).closed.code).toBe(CloseCode.refused);
  });
});
