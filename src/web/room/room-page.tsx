import { useEffect, useState } from 'preact/hooks';
import { normaliseRoomCode } from '../../api/codes.ts';
import { HomeLink, MessagePage, ReloadButton } from '../ui/message-page.tsx';
import { Room } from './room.tsx';
import { type Visit, visitRoom } from './visit.ts';

export function RoomPage({ typedCode }: { typedCode: string }) {
  const code = normaliseRoomCode(typedCode);
  return code ? <Door code={code} /> : <Missing />;
}

function Door({ code }: { code: string }) {
  const [visit, setVisit] = useState<Visit>({ stage: 'opening' });
  const [tries, setTries] = useState(0);
  useEffect(() => visitRoom(code, setVisit), [code, tries]);

  const shut = (title: string, text: string) => (
    <MessagePage title={title} text={text}>
      <button type="button" class="button primary" onClick={() => setTries(tries + 1)}>
        Join again
      </button>
      <HomeLink />
    </MessagePage>
  );
  const joining = <MessagePage title="Joining" text={`Opening a link to room ${code}…`} />;

  if (visit.stage === 'opening') return joining;
  if (visit.stage === 'missing') return <Missing />;
  if (visit.stage === 'failed') return shut('Could not join', visit.reason);
  const { client, view } = visit;
  if (view.status.state === 'outdated') return <Outdated />;
  if (view.status.state === 'closed') return shut('Disconnected', view.status.reason);
  return view.room ? <Room code={code} client={client} view={view} room={view.room} /> : joining;
}

function Missing() {
  return (
    <MessagePage
      title="Room not found"
      text="This room has closed, or the link is incomplete. Ask for a new link, or start a room of your own."
    >
      <HomeLink />
    </MessagePage>
  );
}

function Outdated() {
  useEffect(() => {
    // A page that came from a reload waits to be asked, or an old room would reload it for ever.
    const [load] = performance.getEntriesByType('navigation');
    if (load instanceof PerformanceNavigationTiming && load.type !== 'reload') location.reload();
  }, []);
  return (
    <MessagePage
      title="Game updated"
      text="This page and the room run different versions of the game. Reload to rejoin. If this comes back, the update is still rolling out: try again in a few minutes."
    >
      <ReloadButton />
    </MessagePage>
  );
}
