import { within } from './within.ts';

const PAUSES_MS = [100, 500];
/** For all the tries together. A call that hangs is still on its way, so it is not made again. */
const PATIENCE_MS = 5000;

async function keepTrying<Value>(call: () => Promise<Value>): Promise<Value> {
  for (const pause of PAUSES_MS) {
    try {
      return await call();
    } catch {
      await scheduler.wait(pause);
    }
  }
  return call();
}

/** Calls an object up to three times. `call` must get a new stub, as one that failed stays broken. */
export const retried = <Value>(call: () => Promise<Value>): Promise<Value> =>
  within(PATIENCE_MS, keepTrying(call));
