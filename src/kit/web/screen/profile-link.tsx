import { Link, pilotPath } from '../browser/router.tsx';
import { currentPilot } from '../state/pilot.ts';

export function ProfileLink() {
  const pilot = currentPilot.useValue();
  return (
    pilot && (
      <Link href={pilotPath(pilot.id)} class="button small">
        Profile
      </Link>
    )
  );
}
