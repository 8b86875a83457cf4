import { currentPilot } from '../pilot.ts';
import { Link, pilotPath } from '../router.tsx';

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
