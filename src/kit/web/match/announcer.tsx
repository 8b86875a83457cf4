import { useEffect, useState } from 'preact/hooks';
import Earned from '../achievements/earned.tsx';
import { useFigures } from '../game/feed.ts';
import { parts } from '../game/page.ts';
import type { MatchProps } from '../members/room-props.ts';
import { fetchProfile } from '../state/account.ts';
import { knownPilot } from '../state/pilot.ts';

const SHOWN_MS = 4000;

/** Announces each achievement as it is won, one at a time. A prediction never earns one. */
export function Announcer({ client, view, feed }: MatchProps) {
  const [announced, setAnnounced] = useState<number[] | null>(null);
  useEffect(() => {
    const pilot = knownPilot();
    if (!pilot) return;
    // Without the profile nothing is known to be new, and the results show it instead.
    fetchProfile(pilot.id).then(
      ({ achievements }) => setAnnounced(achievements),
      () => {},
    );
  }, []);

  const earned = useFigures(
    feed,
    () => client.confirmed && parts.earned?.(client.confirmed, view.seat),
  );

  const [showing, setShowing] = useState<number | null>(null);
  const next = announced
    ? earned?.find((achievement) => !announced.includes(achievement))
    : undefined;
  useEffect(() => {
    if (showing !== null || next === undefined || !announced) return;
    setShowing(next);
    setAnnounced([...announced, next]);
  }, [showing, next, announced]);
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
