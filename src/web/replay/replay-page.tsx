import { MessagePage } from '../ui/message-page.tsx';

export default function ReplayPage({ matchId }: { matchId: string }) {
  return (
    <MessagePage title="Replay" text="The whole match, as a file.">
      <a class="button" href={`/api/replays/${encodeURIComponent(matchId)}`} download>
        Download
      </a>
    </MessagePage>
  );
}
