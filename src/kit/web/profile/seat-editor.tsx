import { currentPilot, currentSkin } from '../pilot.ts';
import { Link, pilotPath } from '../router.tsx';
import { CardEditor } from './card-editor.tsx';

export default function SeatEditor() {
  const pilot = currentPilot.useValue();
  const skin = currentSkin.useValue();
  if (!pilot) return <p class="failure">This pilot was deleted in another tab.</p>;
  return (
    <div class="pilot-form">
      <CardEditor card={{ ...pilot, skin }} />
      <Link href={pilotPath(pilot.id)} class="link" newTab>
        Open your profile in a new tab
      </Link>
    </div>
  );
}
