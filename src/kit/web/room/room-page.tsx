import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { normaliseRoomCode } from '../../api/text/codes.ts';
import { CloseCode } from '../../protocol/index.ts';
import { retryBudget } from '../browser/attention.ts';
import { fromServer } from '../game/wording.ts';
import { HomeLink, MessagePage, ReloadButton } from '../screen/message-page.tsx';
import { Room } from './room.tsx';
import { type Visit, visitRoom } from './visit.ts';

/** Well inside the time for which a seat is held, so that waiting for an update does not lose it. */
const OUTDATED_RETRY_MS = 10_000;
/** Marks this tab's history entry, which outlives a reload even where storage is refused. */
const RELOADED = 'reloaded for an update';

const outdatedRetries = retryBudget();

export function RoomPage({ typedCode }: { typedCode: string }) {
  const code = normaliseRoomCode(typedCode);
  return code ? <RoomVisit code={code} /> : <Missing />;
}

function RoomVisit({ code }: { code: string }) {
  const [visit, setVisit] = useState<Visit>({ stage: 'opening' });
  const [tries, setTries] = useState(0);
  // The visit must end before the next page is drawn, which would else show this room's version.
  useLayoutEffect(() => visitRoom(code, setVisit), [code, tries]);
  const retry = () => setTries((count) => count + 1);

  const admitted = visit.stage === 'inside' && visit.view.room !== null;
  useEffect(() => {
    if (admitted && history.state === RELOADED) history.replaceState(null, '');
  }, [admitted]);

  const retryPage = (title: string, text: string) => (
    <MessagePage title={title} text={text}>
      <button type="button" class="button primary" onClick={retry}>
        Join again
      </button>
      <HomeLink />
    </MessagePage>
  );
  const joining = <MessagePage title="Joining" text={`Opening a link to room ${code}…`} />;

  if (visit.stage === 'opening') return joining;
  if (visit.stage === 'missing') return <Missing />;
  if (visit.stage === 'failed') return retryPage('Could not join', visit.reason);
  const { client, view } = visit;
  if (view.status.state === 'outdated') return <Outdated retry={retry} />;
  if (view.status.state === 'closed') {
    return view.status.code === CloseCode.kicked ? (
      <Kicked />
    ) : (
      retryPage('Disconnected', fromServer(view.status.reason))
    );
  }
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

function Kicked() {
  return (
    <MessagePage
      title="Kicked"
      text="The host removed you from this room, and you cannot rejoin it. Quick join will find you another."
    >
      <HomeLink />
    </MessagePage>
  );
}

function Outdated({ retry }: { retry(): void }) {
  const spent = outdatedRetries.spent.useValue();
  useEffect(outdatedRetries.countRetry, []);
  useEffect(() => {
    if (history.state !== RELOADED) {
      history.replaceState(RELOADED, '');
      location.reload();
      return;
    }
    if (spent) return;
    // The page is fresh, so it is the room that is old, and no reload can mend that.
    const timer = setTimeout(retry, OUTDATED_RETRY_MS);
    return () => clearTimeout(timer);
  }, [spent]);
  return (
    <MessagePage
      title="Game updated"
      text="An update is rolling out, which can take a few minutes. This page will rejoin the room by itself."
    >
      <ReloadButton />
    </MessagePage>
  );
}
