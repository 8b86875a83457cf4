import './panel.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { friendIn, type SocialStatus } from '../../client/social/social-view.ts';
import { fromServer } from '../game/wording.ts';
import { panel } from '../state/friends.ts';
import { currentPilot } from '../state/pilot.ts';
import { Dialog } from '../ui/dialog.tsx';
import { reconnect, social } from './connection.ts';
import { Conversation } from './conversation/conversation.tsx';
import { AddFriend } from './lists/add-friend.tsx';
import { PilotLists } from './lists/lists.tsx';
import { NoPilot } from './lists/no-pilot.tsx';
import { Toasts } from './toasts.tsx';

export default function Overlay() {
  const showing = panel.useValue();
  return (
    <>
      <Toasts />
      {showing && (
        <Dialog title="Friends" size="drawer" onClose={() => panel.set(null)}>
          <Contents talkingTo={showing === 'lists' ? '' : showing.talkingTo} />
        </Dialog>
      )}
    </>
  );
}

function Contents({ talkingTo }: { talkingTo: string }) {
  const view = social.useValue();
  const you = currentPilot.useValue();
  const friend = friendIn(view, talkingTo);
  const body = useRef<HTMLDivElement>(null);
  // Answering a request removes the very button that had the focus.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) body.current?.focus({ preventScroll: true });
  });
  return (
    <div ref={body} class="friends" tabIndex={-1} data-state={view.status.state}>
      <div role="status">{you && <ConnectionNote status={view.status} />}</div>
      {!you ? (
        <NoPilot />
      ) : friend ? (
        <Conversation key={friend.pilotId} friend={friend} view={view} />
      ) : (
        <>
          {view.status.state !== 'connecting' && <AddFriend ownId={you.id} />}
          <PilotLists view={view} />
        </>
      )}
    </div>
  );
}

function ConnectionNote({ status }: { status: SocialStatus }) {
  if (status.state === 'online') return null;
  if (status.state === 'connecting') return <p class="friends-empty">Looking for your friends…</p>;
  if (status.state !== 'closed')
    return <p class="connection-note">You are offline. Reconnecting…</p>;
  return (
    <p class="connection-note">
      Disconnected. {fromServer(status.reason)}
      <button type="button" class="button small" onClick={reconnect}>
        Try again
      </button>
    </p>
  );
}
