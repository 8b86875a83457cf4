import { Home } from './home/home.tsx';
import { LeaderboardPage } from './leaderboard/leaderboard-page.tsx';
import { RoomPage } from './room/room-page.tsx';
import { usePath } from './router.tsx';
import { useAppearance } from './ui/appearance.ts';
import { HomeLink, MessagePage } from './ui/message-page.tsx';

export function App() {
  useAppearance();
  const [, section = '', code = ''] = usePath().split('/');
  switch (section.toLowerCase()) {
    case '':
      return <Home />;
    case 'leaderboard':
      return <LeaderboardPage />;
    case 'r':
      return <RoomPage key={code} typedCode={code} />;
    default:
      return (
        <MessagePage title="Page not found" text="There is nothing at this address.">
          <HomeLink />
        </MessagePage>
      );
  }
}
