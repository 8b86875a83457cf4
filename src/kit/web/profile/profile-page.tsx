import { normalisePilotId } from '../../api/text/codes.ts';
import { Link } from '../browser/router.tsx';
import { t } from '../game/wording.ts';
import { HomeLink, MessagePage } from '../screen/message-page.tsx';
import { ProfileLink } from '../screen/profile-link.tsx';
import { RetryPage } from '../screen/retry-page.tsx';
import { Screen } from '../screen/screen.tsx';
import { fetchProfile } from '../state/account.ts';
import { isRefusal } from '../state/http.ts';
import { currentPilot, currentSkin, loss } from '../state/pilot.ts';
import { useAnswer } from '../ui/use-answer.ts';
import { Profile } from './profile.tsx';

export default function ProfilePage({ typedId }: { typedId: string }) {
  const id = normalisePilotId(typedId);
  return id ? <Found id={id} /> : <Missing />;
}

function Found({ id }: { id: string }) {
  const you = currentPilot.useValue();
  const skin = currentSkin.useValue();
  const lost = loss.useValue();
  const { answer, error, retry } = useAnswer(id, () => fetchProfile(id));

  if (isRefusal(error, 'pilot_not_found')) return <Missing />;
  if (error) return <RetryPage title="Could not load" error={error} onRetry={retry} />;
  if (!answer) return <MessagePage title="Loading" text={t('Looking up the player…')} />;

  const yours = you?.id === id && !lost;
  const corner = (
    <>
      <Link href="/leaderboard" class="button small">
        Leaderboard
      </Link>
      {!yours && <ProfileLink />}
      <Link href="/" class="button small">
        Play
      </Link>
    </>
  );
  return (
    <Screen title={t('Player profile')} class="profile" corner={corner}>
      <Profile profile={yours ? { ...answer, name: you.name, skin } : answer} yours={yours} />
    </Screen>
  );
}

function Missing() {
  return (
    <MessagePage
      title={t('Player not found')}
      text={t('This player was deleted, or the link is incomplete.')}
    >
      <HomeLink />
    </MessagePage>
  );
}
