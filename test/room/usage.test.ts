import { expect, test } from 'vitest';
import { onEachGame } from '../support/games.ts';

onEachGame(({ createRig }) => {
  const finalUsage = async ({ clock, database }) => {
    await clock.until(() => database.reports.some(({ final }) => final), 2_000_000);
    return database.reports.find(({ final }) => final).usage;
  };

  test('a match reports who played, for how long, and how much of that it was awake', async () => {
    const rig = createRig({ stream: 'relay' });
    const [{ client, pilot }] = await rig.fly(1);
    await rig.clock.run(4000);
    const bot = await rig.join({ pilot: rig.database.newPilot({ bot: true }), stream: 'inputs' });
    await rig.clock.run(2000);
    bot.send('LeaveRoom');
    client.leave();
    const usage = await finalUsage(rig);
    expect(usage).toMatchObject({ runs: 2, seconds: 6, awakeSeconds: 2 });
    expect(usage.players).toHaveLength(1);
    expect(usage.messages).toBeGreaterThan(3);
    expect(JSON.stringify(usage)).not.toContain(pilot.id);
  });

  test('the time awake outlasts a pause in which the room hibernates', async () => {
    const rig = createRig();
    const [thin] = await rig.play(1);
    await rig.clock.run(4000);
    thin.hangUp();
    await rig.clock.run(20_000);
    rig.host.hibernate();
    expect(await finalUsage(rig)).toMatchObject({ runs: 1, seconds: 4, awakeSeconds: 4 });
  });

  test('someone who comes to watch takes no seat until they ask, and is no player', async () => {
    const rig = createRig();
    const [thin] = await rig.play(1);
    const watcher = await rig.join({ query: { watch: 'true' } });
    await rig.clock.until(() => watcher.tick > 0);
    expect([watcher.seat, thin.state.seats.length]).toEqual([0, 1]);
    thin.send('LeaveRoom');
    expect((await finalUsage(rig)).players).toHaveLength(1);

    watcher.send('TakeSeat');
    await rig.clock.until(() => watcher.state.seats.length === 1);
    const again = await rig.join({ pilot: watcher.pilot, query: { watch: 'true' } });
    expect(again.seat).toBeGreaterThan(0);
  });
});
