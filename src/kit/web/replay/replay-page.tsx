import { Link } from '../browser/router.tsx';
import { useRecording } from '../recording/use-recording.ts';
import { MessagePage, ReloadButton } from '../screen/message-page.tsx';
import { Viewer } from './viewer.tsx';

const PAUSED = 'This page stopped checking on the match while you were away. Touch it to go on.';

export default function ReplayPage({ matchId }: { matchId: string }) {
  const { found, paused, retry } = useRecording(matchId);
  if (!found) return <MessagePage title="Loading replay" text="Fetching the match…" />;
  if ('replay' in found) return <Viewer {...found} />;
  return (
    <MessagePage title={found.title} text={paused ? PAUSED : found.text}>
      {found.remedy === 'reload' && <ReloadButton />}
      {found.remedy === 'retry' && (
        <button type="button" class="button primary" onClick={retry}>
          Try again
        </button>
      )}
      <Link href="/leaderboard" class="button">
        Leaderboard
      </Link>
    </MessagePage>
  );
}
