import { useEffect, useState } from 'preact/hooks';
import { Link } from '../browser/router.tsx';
import { MessagePage, ReloadButton } from '../screen/message-page.tsx';
import { fetchRecording, type Recording, type ReplayProblem } from './recording.ts';
import { Viewer } from './viewer.tsx';

const RETRY_MS = 5000;

export default function ReplayPage({ matchId }: { matchId: string }) {
  const [found, setFound] = useState<Recording | ReplayProblem | null>(null);

  useEffect(() => {
    if (found && !('title' in found && found.remedy === 'wait')) return;
    let wanted = true;
    // A copy, so that the same answer twice still schedules another look.
    const look = () => fetchRecording(matchId).then((latest) => wanted && setFound({ ...latest }));
    const timer = setTimeout(look, found ? RETRY_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [matchId, found]);

  if (!found) return <MessagePage title="Loading replay" text="Fetching the match…" />;
  if ('replay' in found) return <Viewer {...found} />;
  return (
    <MessagePage title={found.title} text={found.text}>
      {found.remedy === 'reload' && <ReloadButton />}
      {found.remedy === 'retry' && (
        <button type="button" class="button primary" onClick={() => setFound(null)}>
          Try again
        </button>
      )}
      <Link href="/leaderboard" class="button">
        Leaderboard
      </Link>
    </MessagePage>
  );
}
