// Miniflare's synchronous calls take any wake-up for their answer. On a busy machine the one for the
// call before can come late, so a wait with no limit goes on until its value has really changed.
const { wait } = Atomics;
Atomics.wait = (array, index, value, timeout) => {
  let result = wait(array, index, value, timeout);
  while (timeout === undefined && array[index] === value) result = wait(array, index, value);
  return result;
};

// biome-ignore lint/style/noRestrictedImports: the one way in
export { Miniflare, type WorkerdStructuredLog, type WorkerOptions } from 'miniflare';
