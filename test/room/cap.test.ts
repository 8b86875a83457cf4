import { expect, test } from 'vitest';
import { MATCH_CAPS } from '../../src/kit/api/limits.ts';
import { TRUSTED_MS } from '../../src/kit/directory/slots.ts';
import { LONG_PAUSE_MS, RESUME_RETRY_MS } from '../../src/kit/room/phases/slot.ts';
import { ADDRESS, CODE } from '../sim/host.ts';
import { onEachGame } from '../support/games.ts';

onEachGame(({ createRig }) => {
  function capped(vars = { MAX_MATCHES: 1 }) {
    const rig = createRig({ vars });
    const { slots } = rig.host.directory;
    const rival = {
      start: (address = 'away') => slots.claim('RIVAL2', { matchId: 'rival', address }),
      end: () => slots.release('RIVAL2', 'rival'),
    };
    return { ...rig, slots, rival };
  }

  test.each(Object.keys(MATCH_CAPS))('past %s the host is told, and can try again', async (cap) => {
    const { join, start, clock, rival } = capped({ [cap]: 1 });
    await rival.start(ADDRESS);
    const pilot = await join();
    // The socket's address has to outlast hibernation.
    await clock.run(20_000);
    pilot.send('SetReady', { ready: true });
    pilot.send('StartGame');
    await clock.until(() => pilot.last('Notice'), 1000);
    expect(pilot.last('Notice').text).toBe(MATCH_CAPS[cap]);
    expect(pilot.state).toMatchObject({ phase: 'lobby', seats: [{ ready: false }] });
    rival.end();
    await start([pilot]);
  });

  test('two presses of Start make one claim, and the end gives the slot back', async () => {
    const { join, start, clock, host, slots } = capped();
    const pilot = await join();
    pilot.send('StartGame');
    await start([pilot]);
    expect(slots.codes()).toEqual([CODE]);
    pilot.send('LeaveRoom');
    await clock.run(100);
    expect([slots.codes(), host.directory.occupancy]).toEqual([[], [true, false]]);
    expect(host.directory.counts).toEqual({ calls: 4, rows: 4 });
  });

  test.each([
    ['a guest is no longer ready', ([, guest]) => guest.send('SetReady', { ready: false })],
    ['the host leaves', ([host]) => host.send('LeaveRoom')],
    ['the host hands over', ([host, guest]) => host.send('PassHost', { pilotId: guest.pilot.id })],
  ])('a grant goes back unused if meanwhile %s', async (_, change) => {
    const { join, clock, slots, host } = capped();
    const crew = [await join(), await join()];
    crew[1].send('SetReady', { ready: true });
    crew[0].send('StartGame');
    change(crew);
    await clock.until(() => slots.codes().length === 1, 100);
    await clock.run(100);
    expect([crew[1].state.phase, slots.codes(), host.errors]).toEqual(['lobby', [], []]);
  });

  test('no match starts while the directory does not answer', async () => {
    const { join, start, clock, host } = capped();
    const pilot = await join();
    host.directory.down = true;
    pilot.send('StartGame');
    await clock.until(() => pilot.last('Notice'), 6000);
    expect(pilot.last('Notice').text).toMatch(/Try again in a moment/);
    expect(pilot.state.phase).toBe('lobby');
    host.directory.down = false;
    await start([pilot]);
  });

  test('a lost release is made good when another room needs the slot', async () => {
    const { play, clock, host, rival, slots } = capped();
    const [pilot] = await play(1);
    host.directory.down = true;
    pilot.send('LeaveRoom');
    await clock.run(TRUSTED_MS);
    expect(slots.codes()).toEqual([CODE]);
    expect(await rival.start()).toBe('granted');
  });

  test('a room that crashed before its grant arrived holds no slot', async () => {
    const { join, clock, host, rival, slots } = capped();
    (await join()).send('StartGame');
    await clock.until(() => slots.codes().length === 1, 100);
    host.crash();
    await clock.run(TRUSTED_MS);
    expect(slots.codes()).toEqual([CODE]);
    expect(await rival.start()).toBe('granted');
  });

  test('a long pause yields its slot, and resumes only when there is one again', async () => {
    const { play, clock, rival, slots, host } = capped();
    const [pilot] = await play(1);
    pilot.send('PauseRequest', { pause: true });
    await clock.run(LONG_PAUSE_MS - TRUSTED_MS);
    expect(await rival.start()).toBe('MAX_MATCHES');
    await clock.run(TRUSTED_MS);
    expect(await rival.start()).toBe('granted');

    await clock.run(20_000);
    const { calls } = host.directory.counts;
    pilot.send('PauseRequest', { pause: false });
    await clock.run(2.5 * RESUME_RETRY_MS);
    expect(pilot.state.phase).toBe('paused');
    expect(pilot.last('Notice').text).toMatch(/stays paused/);
    expect(host.directory.counts.calls - calls).toBe(3);

    rival.end();
    await clock.until(() => pilot.state.phase === 'playing', RESUME_RETRY_MS);
    expect(slots.codes()).toEqual([CODE]);
  });
});
