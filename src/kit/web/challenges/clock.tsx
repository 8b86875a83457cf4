// Time by the server's clock, since a device's may be hours out.
import { useEffect, useState } from 'preact/hooks';
import { DAY_SECONDS } from '../../api/text/challenge-ids.ts';
import { attended } from '../browser/attention.ts';
import { Lettering } from '../ui/lettering.tsx';
import { useAnswer } from '../ui/use-answer.ts';

/** An answer this old is asked for again when its reader comes back to the tab. */
const FRESH_MS = 60_000;

/** An answer with the server's time, in seconds, and this device's as it came, in milliseconds. */
export type Timed<T = unknown> = T & { now: number; receivedAt: number };

const secondsNow = ({ now, receivedAt }: Timed) =>
  now + Math.floor((Date.now() - receivedAt) / 1000);

/** Whole seconds until `moment`, and 0 once it has passed. */
export const secondsUntil = (clock: Timed, moment: number): number =>
  Math.max(0, moment - secondsNow(clock));

/** Gives what `read` does, and redraws the caller when that changes with the time. */
export function useTicking<Value>(read: () => Value): Value {
  const value = read();
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => read() !== value && redraw({}), 250);
    return () => clearInterval(timer);
  });
  return value;
}

/**
 * As `useAnswer`, for one that holds until the second that `changesAt` gives. It is then asked for
 * again, once the tab is showing. Nothing else repeats while the tab is left alone.
 */
export function useTimedAnswer<T extends { now: number }>(
  question: string,
  ask: () => Promise<T>,
  changesAt: (answer: T) => number | null,
) {
  const asked = useAnswer<Timed<T>>(question, async () => ({
    ...(await ask()),
    receivedAt: Date.now(),
  }));
  const { answer, error, loading, retry } = asked;
  const end = answer ? changesAt(answer) : null;
  const due = useTicking(
    () =>
      answer !== undefined && end !== null && secondsUntil(answer, end) === 0 && !document.hidden,
  );
  useEffect(() => {
    if (due) retry();
  }, [due]);

  useEffect(() => {
    function refresh() {
      const stale = answer ? Date.now() - answer.receivedAt > FRESH_MS : error !== undefined;
      if (stale && !loading && attended.get()) retry();
    }
    addEventListener('online', refresh);
    const unsubscribe = attended.subscribe(refresh);
    return () => {
      removeEventListener('online', refresh);
      unsubscribe();
    };
  });
  return asked;
}

/** As `3d 4h`, or under a day as `4:05:06`. */
function formatTimeLeft(seconds: number): string {
  const hours = Math.floor(seconds / 3600);
  if (seconds > DAY_SECONDS) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  const twoDigits = (value: number) => String(Math.floor(value) % 60).padStart(2, '0');
  return `${hours}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

export function Countdown({ clock, to }: { clock: Timed; to: number }) {
  const text = useTicking(() => formatTimeLeft(secondsUntil(clock, to)));
  return (
    <span class="time-left" role="timer">
      <Lettering text={text} />
    </span>
  );
}
