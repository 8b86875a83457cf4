import { leadingMode } from '../../game/game.ts';
import { Link } from '../browser/router.tsx';
import { modeName, page } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { ProfileLink } from '../screen/profile-link.tsx';
import { SettingsButton } from '../settings/settings-button.tsx';
import { FriendsButton } from '../social/buttons/friends-button.tsx';
import { createRoom, quickJoin } from '../state/http.ts';
import { chooseSkin, currentPilot, currentSkin } from '../state/pilot.ts';
import { DialogButton, LoadingContents } from '../ui/dialog.tsx';
import { Failure, useAction } from '../ui/forms/action.tsx';
import { NameField } from '../ui/forms/name-field.tsx';
import { SkinChoice, SkinTraits } from '../ui/forms/skin-choice.tsx';
import { lazy } from '../ui/lazy.tsx';
import { enter, SUGGESTED_NAME } from './enter.ts';
import { preloadMatch, startInstantly } from './instant-start.ts';

const Recover = lazy(() => import('../profile/recover.tsx'), LoadingContents);

export function StartPanel({ name, onName }: { name: string; onName(name: string): void }) {
  const pilot = currentPilot.useValue();
  const skin = currentSkin.useValue();
  const create = useAction(() => enter(name, createRoom));
  const quick = useAction(() => enter(name, quickJoin));
  const mode = leadingMode(page.game);
  const instant = useAction(() => startInstantly(name, mode));
  const leads = page.game.leadingMode !== undefined;
  const wayIn = leads ? 'button' : 'button primary';

  return (
    <div class="start-panel panel">
      <form onSubmit={leads ? instant.run : create.run}>
        {leads && (
          <div class="instant-start">
            <button
              type="submit"
              class="button primary"
              aria-busy={instant.busy}
              onPointerEnter={() => preloadMatch(mode)}
            >
              {t('Play now')}
            </button>
            <small>
              <strong>{modeName(mode)}.</strong> {page.modes?.[mode]?.description}
            </small>
          </div>
        )}
        <NameField
          name={pilot?.name ?? name}
          onName={onName}
          placeholder={SUGGESTED_NAME}
          readOnly={pilot !== null}
          onFocus={(event) => event.currentTarget.select()}
        />
        <SkinChoice skin={skin} mode={mode} onChange={chooseSkin} />
        <SkinTraits skin={skin} mode={mode} />
        <Failure of={[instant, create].find(({ failure }) => failure) ?? quick} />
        <div class="ways-in">
          <button
            type={leads ? 'button' : 'submit'}
            class={wayIn}
            aria-busy={create.busy}
            onClick={leads ? create.run : undefined}
          >
            Create room
          </button>
          <small>Private, for friends</small>
          <button type="button" class={wayIn} aria-busy={quick.busy} onClick={quick.run}>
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
