import { useEffect, useState } from 'preact/hooks';
import { attended } from '../browser/attention.ts';
import { Link } from '../browser/router.tsx';
import { fetchRecording, type Recording, type ReplayProblem } from '../recording/recording.ts';
import { MessagePage, ReloadButton } from '../screen/message-page.tsx';
import { Viewer } from './viewer.tsx';

const RETRY_MS = 5000;
const PAUSED = 'This page stopped checking on the match while you were away. Touch it to go on.';

export default function ReplayPage({ matchId }: { matchId: string }) {
  const [found, setFound] = useState<Recording | ReplayProblem | null>(null);
  const waiting = found !== null && 'title' in found && found.remedy === 'wait';
  const paused = !attended.useValue() && waiting;

  useEffect(() => {
    if (paused || (found && !waiting)) return;
    let wanted = true;
    // A copy, so that the same answer twice still schedules another look.
    const look = () => fetchRecording(matchId).then((latest) => wanted && setFound({ ...latest }));
    const timer = setTimeout(look, found ? RETRY_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [matchId, found, paused]);

  if (!found) return <MessagePage title="Loading replay" text="Fetching the match…" />;
  if ('replay' in found) return <Viewer {...found} />;
  return (
    <MessagePage title={found.title} text={paused ? PAUSED : found.text}>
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
