import { chosenSkin, knownPilot } from '../pilot.ts';
import { Link, pilotPath } from '../router.tsx';
import { CardEditor } from './card-editor.tsx';

export default function SeatEditor() {
  const pilot = knownPilot();
  if (!pilot) return <p class="failure">This pilot was deleted in another tab.</p>;
  return (
    <div class="pilot-form">
      <CardEditor card={{ ...pilot, skin: chosenSkin() }} />
      <Link href={pilotPath(pilot.id)} class="link" newTab>
        Open your profile in a new tab
      </Link>
    </div>
  );
}
