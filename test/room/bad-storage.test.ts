// A stored value that cannot be read ends its match with a message, and the room goes on.
import { expect, test } from 'vitest';
import { CloseCode } from '../../src/kit/protocol/index.ts';
import { onEachGame } from '../support/games.ts';

onEachGame(({ game, isShooter, modes, button, createRig, playerOf }) => {
  /** A lone pilot with a score, paused in the second minute, whose room then restarts after `spoil`. */
  async function restartAfter(spoil) {
    const rig = createRig({
      options: { speedPercent: 50, mode: isShooter ? 'classic' : 'marathon' },
    });
    const { clock, host, world } = rig;
    const [pilot] = await rig.play(1);
    pilot.send('SendChat', { text: 'hello' });
    pilot.send('PlayerInput', { keys: button, inputSequence: 1 });
    await clock.until(() => world().tick === 65 * game.tickRate);
    pilot.send('PauseRequest', { pause: true });
    const { score } = playerOf(pilot);
    expect(score).toBeGreaterThan(0);
    host.crash();
    spoil(host.storage);
    const back = await rig.join({ pilot: pilot.pilot });
    await clock.run(1000);
    return { ...rig, back, score };
  }

  const editRecord = (edit) => (storage) => {
    const record = storage.get('room');
    edit(record);
    storage.put('room', record);
  };

  test.each([
    ['an early chunk of another version', (storage) => storage.put('journal:0000', { version: 9 })],
    [
      'an early chunk of garbage',
      (storage) => storage.put('journal:0000', { version: 1, bytes: Uint8Array.of(255) }),
    ],
    ['a missing early chunk', (storage) => storage.delete('journal:0000')],
    [
      'an unknown ruleset',
      editRecord(({ match }) => Object.assign(match.setup, { ruleset: `${modes[0]}-99` })),
    ],
    [
      'an unknown ruleset of an unknown mode',
      editRecord(({ match, options }) => {
        match.setup.ruleset = 'later-1';
        options.mode = 'later';
      }),
    ],
  ])('%s ends the match and keeps the score', async (_, spoil) => {
    const { back, score, database, host, start } = await restartAfter(spoil);
    expect(back.last('Notice').text).toMatch(/could not carry on/);
    expect(back.last('MatchResults')).toMatchObject({ ending: 'fault', runs: [{ score }] });
    expect([...database.runs.values()]).toMatchObject([{ score }]);
    expect(database.reports.at(-1)).toMatchObject({ final: true, replay: null });
    expect(host.directory.slots.codes()).toEqual([]);
    await start([back]);
    expect(host.errors).toEqual([]);
  });

  test("an unreadable match in the room's record ends it, and the room plays again", async () => {
    const { back, host, start } = await restartAfter(
      editRecord((record) => Object.assign(record, { match: 7 })),
    );
    expect(back.last('Notice').text).toMatch(/could not carry on/);
    await start([back]);
    expect(host.errors).toEqual([]);
  });

  test('unreadable chat is dropped, and the match goes on', async () => {
    const { back } = await restartAfter((storage) => storage.put('chat', 'garbage'));
    back.send('SendChat', { text: 'again' });
    expect(back.all('ChatLine').map(({ payload }) => payload.text)).toEqual(['again']);
    expect(back.state.phase).toBe('paused');
  });

  test('a record of a later version closes its sockets with a reason, and is left as it is', async () => {
    const { join, clock, host } = createRig();
    const pilot = await join();
    await clock.until(() => !host.awake);
    editRecord((record) => Object.assign(record, { version: 2 }))(host.storage);
    pilot.send('HeartBeat');
    expect(pilot.closed).toMatchObject({ code: CloseCode.roomClosed, reason: /cannot open/ });
    expect(host.storage.get('room').version).toBe(2);
    expect(host.errors).toEqual([]);
  });
});
