// A room's work for a tick of the input stream: the message, its hash and the journal.

import { protocolOf } from '../src/kit/protocol/index.ts';
import { JournalStore } from '../src/kit/room/match/journal-store.ts';
import { tickMessage } from '../src/kit/room/match/streams.ts';
import { shooter } from '../src/shooter/game.ts';
import { timeTicks } from './stopwatch.ts';

const nothing = () => {};
/** The platform's own work, on storage as on sockets, shows in the `capacity` measure. */
const storage = {
  get: nothing,
  keys: () => [],
  put: nothing,
  putLazily: nothing,
  delete: nothing,
  deleteAll: nothing,
};

timeTicks(() => {
  const journal = new JournalStore(shooter, storage);
  const dueAt = Date.now();
  return (world, entry, events) => {
    journal.append(entry, world);
    return protocolOf(shooter).encode({
      sequence: world.tick & 0xffff,
      timestamp: dueAt,
      ...tickMessage(shooter, world, { entry, events }, []),
    });
  };
});
