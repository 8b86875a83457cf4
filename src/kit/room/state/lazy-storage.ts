import type { Storage } from './ports.ts';

/**
 * Storage whose writes are all lazy while `ticking`. Sends wait for a confirmed write to reach
 * other machines, so one chat line or one new spectator would delay every pilot's next tick.
 */
export function lazyWhile(ticking: () => boolean, storage: Storage): Storage {
  return {
    ...storage,
    put: (key, value) => (ticking() ? storage.putLazily(key, value) : storage.put(key, value)),
    delete: (key) => (ticking() ? storage.deleteLazily(key) : storage.delete(key)),
  };
}
