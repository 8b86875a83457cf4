// Real clients press a journal's keys on the fake platform, and what crosses their links is counted.
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { TICK_MS } from '../../src/shooter/sim/index.ts';
import { createRig } from './rig.ts';

/** Pilots who steer at random need far more lives than the usual. */
const endless = {
  ...hostedShooter,
  create: (setup) => ({ ...hostedShooter.create(setup), lives: 9999 }),
};

/** Each figure is the average client's, for a second. */
export async function measureTraffic(journal, pilots: number, stream: string) {
  const { fly, clock, random, host } = createRig({ game: endless, stream });
  const people = await fly(pilots, { delay: 30, jitter: 5 });
  const down: number[] = [];
  for (const { peer } of host.sockets) {
    const { message } = peer;
    peer.message = (data) => down.push(data.length) && message(data);
  }
  const { messages } = host.counts;
  for (const entry of journal) {
    for (const { type, seat, keys } of entry) {
      const client = people[seat - 1]?.client;
      if (type === 'keys') clock.later(random() * TICK_MS, () => client?.setKeys(keys));
    }
    await clock.run(TICK_MS);
    for (const { client } of people) client.frame();
  }
  if (people.some(({ client }) => client.stats.desyncs > 0 || !client.confirmed)) {
    throw new Error('A client lost the match.');
  }
  const clientSeconds = (pilots * journal.length * TICK_MS) / 1000;
  return {
    framesDown: down.length / clientSeconds,
    framesUp: (host.counts.messages - messages) / clientSeconds,
    /** A second, given what one frame costs. */
    bytesDown: (cost: (size: number) => number) =>
      down.reduce((sum, size) => sum + cost(size), 0) / clientSeconds,
  };
}
