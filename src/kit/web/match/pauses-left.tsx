import { useEffect, useState } from 'preact/hooks';
import { t } from '../game/wording.ts';
import type { RoomAndView } from '../members/room-props.ts';
import { formatDuration } from '../ui/format.ts';

const REDRAW_MS = 250;

/** What is left of a challenge's allowance. Nothing where pausing is not limited. */
export function PausesLeft({ view: { challenge } }: RoomAndView) {
  const endsAt = challenge?.pauseEndsAt ?? null;
  const [, setNow] = useState(0);
  useEffect(() => {
    if (endsAt === null) return;
    const timer = setInterval(() => setNow(performance.now()), REDRAW_MS);
    return () => clearInterval(timer);
  }, [endsAt]);
  if (!challenge || challenge.pausesLeft === null) return null;

  const { pausesLeft, pauseMsLeft } = challenge;
  const ms = endsAt === null ? pauseMsLeft : Math.max(0, endsAt - performance.now());
  const time = formatDuration(Math.ceil(ms / 1000));
  const count = `${pausesLeft || 'no'} more ${pausesLeft === 1 ? 'pause' : 'pauses'}`;
  const inPlay =
    pausesLeft > 0 && ms > 0
      ? `You have ${count}, and ${time} in all.`
      : t('No pauses are left. If you go away, the run ends there.');
  // A timer is not read out at each change, though it stands in a live region.
  return (
    <p role="timer" aria-live="off">
      {endsAt === null ? inPlay : `${time} of pause time left, and ${count}.`}
    </p>
  );
}
