import { useEffect, useState } from 'preact/hooks';
import Earned from '../achievements/earned.tsx';
import { useFigures } from '../game/feed.ts';
import { parts } from '../game/page.ts';
import type { MatchProps } from '../members/room-props.ts';
import { fetchProfile } from '../state/account.ts';
import { knownPilot } from '../state/pilot.ts';

const SHOWN_MS = 4000;

/** Tells of each achievement as it is won, one at a time. A prediction never earns one. */
export function Announcer({ client, view, feed }: MatchProps) {
  const [told, setTold] = useState<number[] | null>(null);
  useEffect(() => {
    const pilot = knownPilot();
    if (!pilot) return;
    // Without the profile nothing is known to be new, and the results tell of it instead.
    fetchProfile(pilot.id).then(
      ({ achievements }) => setTold(achievements),
      () => {},
    );
  }, []);

  const earned = useFigures(
    feed,
    () => client.confirmed && parts.earned?.(client.confirmed, view.seat),
  );

  const [showing, setShowing] = useState<number | null>(null);
  const next = told ? earned?.find((achievement) => !told.includes(achievement)) : undefined;
  useEffect(() => {
    if (showing !== null || next === undefined || !told) return;
    setShowing(next);
    setTold([...told, next]);
  }, [showing, next, told]);
  useEffect(() => {
    const timer = setTimeout(() => setShowing(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [showing]);

  return (
    <div class="announcer" aria-live="polite">
      {showing !== null && <Earned achievements={[showing]} />}
    </div>
  );
}
