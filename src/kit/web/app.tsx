import { useAddress } from './browser/router.tsx';
import { Home } from './home/home.tsx';
import { RoomPage } from './room/room-page.tsx';
import { HomeLink, MessagePage, PageOnItsWay } from './screen/message-page.tsx';
import { useAppearance } from './ui/appearance.ts';
import { lazy } from './ui/lazy.tsx';

const LeaderboardPage = lazy(() => import('./leaderboard/leaderboard-page.tsx'), PageOnItsWay);
const ProfilePage = lazy(() => import('./profile/profile-page.tsx'), PageOnItsWay);
const ReplayPage = lazy(() => import('./replay/replay-page.tsx'), PageOnItsWay);

export function App() {
  useAppearance();
  const [, section = '', id = ''] = useAddress('pathname').split('/');
  switch (section.toLowerCase()) {
    case '':
      return <Home />;
    case 'leaderboard':
      return <LeaderboardPage />;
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
