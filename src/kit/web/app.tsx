import './ui/base.css';
import './ui/controls.css';
import { render } from 'preact';
import { isAdminPath } from '../api/site.ts';
import { skinCount } from '../game/game.ts';
import { useAddress } from './browser/router.tsx';
import { reloadWhenStale } from './browser/stale-build.ts';
import { Door } from './door/door.tsx';
import type { GamePage } from './game/game-page.ts';
import { cue, setPage, withParts } from './game/page.ts';
import { Home } from './home/home.tsx';
import { PilotWatch } from './profile/pilot-watch.tsx';
import { ReportDialog } from './reports/report-button.tsx';
import { RoomPage } from './room/room-page.tsx';
import { HomeLink, LoadingPage, MessagePage } from './screen/message-page.tsx';
import { Friends } from './social/friends.tsx';
import { issueSkin } from './state/pilot.ts';
import { isPrivate, siteTag } from './state/site.ts';
import { useAppearance } from './ui/appearance.ts';
import { LoadingContents } from './ui/dialog.tsx';
import { lazy } from './ui/lazy.tsx';

const AdminPage = lazy(() => import('./admin/admin-page.tsx'), LoadingContents);
const LeaderboardPage = lazy(() => import('./leaderboard/leaderboard-page.tsx'), LoadingPage);
const ChallengesPage = lazy(() => import('./challenges/challenges-page.tsx'), LoadingPage);
const LinkPage = lazy(() => import('./room/link-page.tsx'), LoadingPage);
const ProfilePage = lazy(
  () => withParts(import('./profile/profile-page.tsx'), 'loadRecords'),
  LoadingPage,
);
const ReplayPage = lazy(
  () => withParts(import('./replay/replay-page.tsx'), 'loadMatch'),
  LoadingPage,
);

function pageAt(section: string, id: string) {
  switch (section) {
    case '':
      return <Home />;
    case 'leaderboard':
      return <LeaderboardPage />;
    case 'challenges':
      return <ChallengesPage path={`/${section}/${id}`} />;
    case 'c':
    case 'beat':
      return <LinkPage key={id} path={`/${section}/${id}`} />;
    case 'pilots':
      return <ProfilePage key={id} typedId={id} />;
    case 'replays':
      return <ReplayPage key={id} matchId={id} />;
    case 'r':
      return <RoomPage key={id} typedCode={id} />;
    default:
      return (
        <MessagePage title="Page not found" text="There is nothing at this address.">
          <HomeLink />
        </MessagePage>
      );
  }
}

function App() {
  useAppearance();
  const [, typed = '', id = ''] = useAddress('pathname').split('/');
  const section = typed.toLowerCase();
  return <Door>{pageAt(section, id)}</Door>;
}

/** Shows the whole site for that game, inside `root`. Call it once. */
export function startPage(given: GamePage, root: Element): void {
  const name = siteTag('name');
  // A game's wordmark spells the game's name.
  setPage(name ? { ...given, name, Wordmark: undefined } : given);
  isPrivate.set(siteTag('private') !== undefined);
  issueSkin(skinCount(given.game));
  reloadWhenStale();
  // The operator has a secret of their own, and needs no pilot, friends or music.
  if (isAdminPath(location.pathname)) {
    render(<AdminPage />, root);
    return;
  }
  given.sound?.start();
  addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('.button, .choice input')) cue('click');
  });
  render(
    <>
      <App />
      <Friends />
      <PilotWatch />
      <ReportDialog />
    </>,
    root,
  );
}
