import { expect, test, vi } from 'vitest';
import { CloseCode } from '../../src/kit/protocol/index.ts';
import { UNPLACED } from '../../src/kit/room/state/results.ts';
import { hashOf } from '../sim/database.ts';
import { joinAll, onEachGame } from '../support/games.ts';

onEachGame(({ game, createRig }) => {
  /** A match in which the first pilot also has a second device. */
  async function setUp() {
    const rig = createRig();
    const [first, second] = await rig.play(2);
    const { token, ...pilot } = first.pilot;
    const phone = { ...pilot, token: 'b'.repeat(64) };
    rig.database.pilots.set(hashOf(phone.token), pilot);
    const revoke = () => rig.database.pilots.delete(hashOf(token));
    return { ...rig, first, second, phone, revoke };
  }

  test('a token that is gone takes no seat, then or in a later outage', async () => {
    const { join, database, first, revoke } = await setUp();
    first.hangUp();
    revoke();
    expect((await join({ pilot: first.pilot })).closed.code).toBe(CloseCode.unknownToken);
    database.health = 'down';
    expect((await join({ pilot: first.pilot })).closed.code).toBe(CloseCode.tryLater);
  });

  test('a socket whose token is gone is closed when a match starts, and the seat waits', async () => {
    const { join, start, clock, database } = createRig();
    const [host, thief] = [await join(), await join()];
    const { token, ...pilot } = thief.pilot;
    const owner = { ...pilot, token: 'b'.repeat(64) };
    database.pilots.delete(hashOf(token));
    database.pilots.set(hashOf(owner.token), pilot);
    await start([host, thief]);
    expect([thief.closed?.code, host.closed]).toEqual([CloseCode.unknownToken, null]);

    database.health = 'down';
    expect((await join({ pilot: thief.pilot })).closed.code).toBe(CloseCode.tryLater);
    database.health = 'up';
    expect((await join({ pilot: owner })).seat).toBe(2);
    await clock.until(() => !host.state.seats[1].away);
  });

  test('a spectator whose token is gone is closed when a match starts', async () => {
    const { join, start, database } = createRig();
    const crew = await joinAll(join, game.seats);
    const [thief, watcher] = [await join(), await join()];
    database.pilots.delete(hashOf(thief.pilot.token));
    await start(crew);
    expect([thief.closed?.code, watcher.closed]).toEqual([CloseCode.unknownToken, null]);
    expect(crew[0].state.spectators).toBe(1);
  });

  test.each(['down', 'hanging'])('a start puts nobody out with the database %s', async (health) => {
    const { join, start, database } = createRig();
    const crew = [await join(), await join()];
    database.health = health;
    await start(crew);
    expect(crew.filter(({ closed }) => closed)).toEqual([]);
  });

  test.each(['down', 'hanging'])(
    'a second device takes over the seat, and gets back in with the database %s',
    async (health) => {
      const { join, database, first, phone } = await setUp();
      const moved = await join({ pilot: phone });
      expect([moved.seat, first.closed.code]).toEqual([1, CloseCode.displaced]);
      moved.hangUp();
      database.health = health;
      expect((await join({ pilot: phone })).seat).toBe(1);
      expect((await join({ pilot: first.pilot })).seat).toBeUndefined();
    },
  );

  test('a new name shows from the next join, in the seats and in the results', async () => {
    const { join, clock, database, first, second } = await setUp();
    database.pilots.set(hashOf(first.pilot.token), { id: first.pilot.id, name: 'Ada', bot: false });
    await join({ pilot: first.pilot });
    expect(second.state.seats[0].name).toBe('Ada');
    await clock.until(() => second.last('MatchResults'));
    expect(second.last('MatchResults').runs.map(({ name }) => name)).toContain('Ada');
  });

  test('GameOver has the achievements that the database calls new, after leaving and returning', async () => {
    const { join, clock, database, first } = await setUp();
    vi.spyOn(database, 'saveReport').mockImplementation(async ({ runs }) => {
      clock.awaitPromises();
      return runs.map(({ pilotId }) => ({ ...UNPLACED, pilotId, achievements: [0, 7] }));
    });
    first.send('LeaveRoom');
    await clock.until(() => first.closed);
    const back = await join({ pilot: first.pilot });
    await clock.until(() => back.last('GameOver'));
    expect(back.last('GameOver').achievements).toEqual([0, 7]);
  });
});
