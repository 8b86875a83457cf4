import { Link } from '../browser/router.tsx';
import { t } from '../game/wording.ts';
import { ProfileLink } from '../screen/profile-link.tsx';
import { SettingsButton } from '../settings/settings-button.tsx';
import { FriendsButton } from '../social/buttons/friends-button.tsx';
import { createRoom, quickJoin } from '../state/http.ts';
import { chooseSkin, currentPilot, currentSkin } from '../state/pilot.ts';
import { DialogButton, LoadingContents } from '../ui/dialog.tsx';
import { Failure, useAction } from '../ui/forms/action.tsx';
import { NameField } from '../ui/forms/name-field.tsx';
import { SkinChoice } from '../ui/forms/skin-choice.tsx';
import { lazy } from '../ui/lazy.tsx';
import { enter, SUGGESTED_NAME } from './enter.ts';

const Recover = lazy(() => import('../profile/recover.tsx'), LoadingContents);

export function StartPanel({ name, onName }: { name: string; onName(name: string): void }) {
  const pilot = currentPilot.useValue();
  const skin = currentSkin.useValue();
  const create = useAction(() => enter(name, createRoom));
  const quick = useAction(() => enter(name, quickJoin));

  return (
    <div class="start-panel panel">
      <form onSubmit={create.run}>
        <NameField
          name={pilot?.name ?? name}
          onName={onName}
          placeholder={SUGGESTED_NAME}
          readOnly={pilot !== null}
          onFocus={(event) => event.currentTarget.select()}
        />
        <SkinChoice skin={skin} onChange={chooseSkin} />
        <Failure of={create.failure ? create : quick} />
        <div class="ways-in">
          <button type="submit" class="button primary" aria-busy={create.busy}>
            Create room
          </button>
          <small>Private, for friends</small>
          <button type="button" class="button primary" aria-busy={quick.busy} onClick={quick.run}>
            Quick join
          </button>
          <small>{t('Play with anyone')}</small>
        </div>
      </form>
      <nav aria-label="Menu">
        <Link href="/leaderboard" class="button small">
          Leaderboard
        </Link>
        <FriendsButton />
        <ProfileLink />
        <SettingsButton />
      </nav>
      <DialogButton
        label="Use a recovery code"
        title={t('Recover a player')}
        class="link"
        size="narrow"
      >
        <Recover />
      </DialogButton>
    </div>
  );
}
