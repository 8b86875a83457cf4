import { useState } from 'preact/hooks';
import { invitePath } from '../../api/codes.ts';
import { cleanName, newGuestName } from '../../api/names.ts';
import { createRoom, isRefusal } from '../http.ts';
import { chooseSkin, chosenSkin, enlist, ensurePilot, knownPilot } from '../pilot.ts';
import { checkedName } from '../profile/name.ts';
import { ProfileLink } from '../profile/profile-link.tsx';
import { Link, navigate } from '../router.tsx';
import { SettingsButton } from '../settings/settings-button.tsx';
import { Failure, useAction } from '../ui/action.tsx';
import { ContentsOnTheirWay, DialogButton } from '../ui/dialog.tsx';
import { lazy } from '../ui/lazy.tsx';
import { SkinChoice } from '../ui/skin-choice.tsx';

const Recover = lazy(() => import('../profile/recover.tsx'), ContentsOnTheirWay);

const SUGGESTED_NAME = newGuestName(() => Math.floor(Math.random() * 2 ** 32));

async function openRoom(typedName: string) {
  const pilot = await ensurePilot(checkedName(cleanName(typedName) || SUGGESTED_NAME));
  try {
    return await createRoom(pilot.token);
  } catch (error) {
    if (!isRefusal(error, 'unauthorized')) throw error;
    return createRoom((await enlist(pilot.name)).token);
  }
}

export function Hangar() {
  const pilot = knownPilot();
  const [name, setName] = useState(SUGGESTED_NAME);
  const [skin, setSkin] = useState(chosenSkin);
  const create = useAction(async () => navigate(invitePath((await openRoom(name)).code)));

  return (
    <div class="hangar panel">
      <form onSubmit={create.run}>
        <label>
          <span class="caption">Pilot name</span>
          <input
            class="field"
            dir="auto"
            autocomplete="nickname"
            spellcheck={false}
            placeholder={SUGGESTED_NAME}
            value={pilot?.name ?? name}
            readOnly={pilot !== null}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <SkinChoice
          skin={skin}
          onChange={(choice) => {
            chooseSkin(choice);
            setSkin(choice);
          }}
        />
        <Failure of={create} />
        <button type="submit" class="button primary" aria-busy={create.busy}>
          Create room
        </button>
      </form>
      <nav aria-label="Menu">
        <Link href="/leaderboard" class="button small">
          Leaderboard
        </Link>
        <ProfileLink />
        <SettingsButton />
      </nav>
      <DialogButton label="Use a recovery code" title="Recover a pilot" class="link" size="narrow">
        <Recover />
      </DialogButton>
    </div>
  );
}
