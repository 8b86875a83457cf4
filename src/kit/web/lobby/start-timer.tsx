import { useEffect, useState } from 'preact/hooks';

/** Counts down to the moment, on the page's clock, at which the room starts the match by itself. */
export function StartTimer({ startsAt }: { startsAt: number }) {
  const [, setNow] = useState(0);
  const left = Math.max(startsAt - performance.now(), 0);
  useEffect(() => {
    if (left === 0) return;
    const timer = setTimeout(() => setNow(performance.now()), left % 1000);
    return () => clearTimeout(timer);
  });
  return (
    <b class="start-timer" role="timer" aria-live="off">
      Starts in {Math.ceil(left / 1000)}&nbsp;s
    </b>
  );
}
