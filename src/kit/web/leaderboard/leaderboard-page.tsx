import '../ui/gold.css';
import { Link, navigate, useAddress } from '../browser/router.tsx';
import { ProfileLink } from '../screen/profile-link.tsx';
import { Screen } from '../screen/screen.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { Board } from './board.tsx';
import { boardPath, readChoice } from './board-choice.ts';

export default function LeaderboardPage() {
  const choice = readChoice(useAddress('search'));
  const corner = (
    <>
      <ProfileLink />
      <Link href="/" class="button small">
        Play
      </Link>
    </>
  );
  return (
    <Screen title="Leaderboard" class="leaderboard" corner={corner}>
      <div class="board-head">
        <h1>
          <Lettering text="Leaderboard" />
        </h1>
        <Link href="/challenges" class="button small gold">
          Challenges
        </Link>
      </div>
      <Board choice={choice} choose={(next) => navigate(boardPath(next), 'replaceState')} />
    </Screen>
  );
}
