/** Fails if `work` takes longer than `ms`. No timer is left behind to keep an object awake. */
export function within<Value>(ms: number, work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`No answer within ${ms} ms`)), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

const PAUSES_MS = [100, 500];
/** For all the tries together. A call that hangs is still on its way, so it is not made again. */
const TIMEOUT_MS = 5000;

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
  within(TIMEOUT_MS, keepTrying(call));
