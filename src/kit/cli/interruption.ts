/** Fires on Ctrl-C, on SIGTERM and when the terminal closes. The command then stops by itself. */
export function interruption(): AbortSignal {
  const stop = new AbortController();
  // npm and tsx each pass a Ctrl-C on, so one press can arrive several times.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop.abort());
  return stop.signal;
}
