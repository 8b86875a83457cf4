import { Link } from '../router.tsx';
import { Screen } from '../ui/screen.tsx';
import { Board } from './board.tsx';

export default function LeaderboardPage() {
  const play = (
    <Link href="/" class="button small">
      Play
    </Link>
  );
  return (
    <Screen title="Leaderboard" class="leaderboard" corner={play}>
      <Board />
    </Screen>
  );
}
