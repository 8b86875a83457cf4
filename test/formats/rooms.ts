// One room's life on the fake platform, and all that it had stored at three moments.
import { Bot } from '../../src/shooter/bots/index.ts';
import { TICK_MS, TICKS_PER_SECOND } from '../../src/shooter/sim/index.ts';
import { hashWorld } from '../../src/shooter/wire/keyframe.ts';
import { createRig } from '../sim/rig.ts';

/** Past the first chunk of the journal, so that there is a checkpoint. */
const PAUSE_AT_TICK = 65 * TICKS_PER_SECOND;

export async function recordRooms() {
  const { clock, database, host, join, start, world } = createRig();
  const crew = [];
  for (const name of ['Zoë', '小鳥 🚀'])
    crew.push(await join({ pilot: database.newPilot({ name }) }));
  const capture = (expected = {}) =>
    structuredClone({
      now: clock.now,
      storage: Object.fromEntries(host.storage.data),
      attachments: crew.map(({ socket }) => socket.attachment()),
      tokens: crew.map(({ pilot }) => pilot.token),
      expected: { state: crew[0].state, ...expected },
    });
  const everyone = (type, payload) => {
    for (const pilot of crew) pilot.send(type, payload);
  };

  crew[1].send('SetReady', { ready: true });
  crew[1].send('SendChat', { text: '<b>行こう</b>' });
  await clock.until(() => crew[0].state.seats[1]?.ready);
  const lobby = capture({ chat: crew[0].last('ChatLine') });

  await start(crew);
  const bots = crew.map(({ seat }) => new Bot({ seat, skill: 'good', seed: 1 }));
  while (world().tick < PAUSE_AT_TICK) {
    for (const [index, bot] of bots.entries()) {
      crew[index].send('PlayerInput', { keys: bot.keys(world()), inputSequence: 1 });
    }
    await clock.run(TICK_MS);
  }
  everyone('PauseRequest', { pause: true });
  await clock.until(() => crew[0].state.phase === 'paused');
  const match = capture({ tick: world().tick, hash: hashWorld(world()) });

  // With the database down, the report stays in the outbox.
  database.health = 'down';
  everyone('PauseRequest', { pause: false });
  everyone('PlayerInput', { keys: 0, inputSequence: 2 });
  await clock.until(() => crew[0].last('GameOver'), 3_600_000);
  return { lobby, match, results: capture({ results: crew[0].last('MatchResults') }) };
}
