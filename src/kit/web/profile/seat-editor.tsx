import { Link, pilotPath } from '../browser/router.tsx';
import { t } from '../game/wording.ts';
import { currentPilot, currentSkin } from '../state/pilot.ts';
import { CardEditor } from './card-editor.tsx';

export default function SeatEditor() {
  const pilot = currentPilot.useValue();
  const skin = currentSkin.useValue();
  if (!pilot) return <p class="failure">{t('This player was deleted in another tab.')}</p>;
  return (
    <div class="pilot-form">
      <CardEditor card={{ ...pilot, skin }} />
      <Link href={pilotPath(pilot.id)} class="link" newTab>
        Open your profile in a new tab
      </Link>
    </div>
  );
}
