import './toasts.css';
import { useEffect, useState } from 'preact/hooks';
import type { News } from '../../client/social/social-news.ts';
import { friendIn, listOf, type SocialView } from '../../client/social/social-view.ts';
import { cue } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { currentRoom, panel } from '../state/friends.ts';
import { Failure, useAction } from '../ui/forms/action.tsx';
import { act, joinRoom, latestNews, social } from './connection.ts';

const MOST_SHOWN = 3;
const SHOWN_MS = 12_000;
const SHOWN_IN_MATCH_MS = 4000;

const invitationFrom = (view: SocialView, id: string) =>
  view.invitations.find(({ pilotId }) => pilotId === id);

interface Kind {
  says: string;
  verb: string;
  /** False once it has been dealt with, here or in another tab. */
  pending(view: SocialView, pilotId: string): unknown;
  answer(pilotId: string): unknown;
}

const openConversation = (talkingTo: string) => panel.set({ talkingTo });

const KINDS: Record<News['kind'], Kind> = {
  request: {
    says: 'wants to be friends',
    verb: 'Accept',
    pending: (view, id) => listOf(view, id) === 'incoming',
    answer: (id) => act('AcceptFriendRequest', id),
  },
  accepted: {
    says: 'is now your friend',
    verb: 'Say hello',
    pending: friendIn,
    answer: openConversation,
  },
  invitation: {
    says: 'invites you to play',
    verb: 'Join',
    pending: invitationFrom,
    answer(id) {
      const invitation = invitationFrom(social.get(), id);
      if (invitation) joinRoom(invitation.roomCode);
    },
  },
  message: {
    says: '',
    verb: 'Reply',
    pending: (view, id) => friendIn(view, id)?.unread,
    answer: openConversation,
  },
};

const topic = ({ kind, pilotId }: News) => `${kind} ${pilotId}`;

export function Toasts() {
  const [shown, setShown] = useState<News[]>([]);
  const view = social.useValue();
  const inMatch = currentRoom.useValue()?.inMatch ?? false;

  useEffect(() => panel.subscribe((open) => open && setShown([])), []);
  useEffect(
    () =>
      latestNews.subscribe((news) => {
        if (!news) return;
        if (!currentRoom.get()?.inMatch) cue('chat');
        // The open panel shows it already, and would cover a toast.
        if (panel.get()) return;
        setShown((all) =>
          [...all.filter((old) => topic(old) !== topic(news)), news].slice(-MOST_SHOWN),
        );
      }),
    [],
  );

  return (
    <div class="toasts" aria-live="polite" data-in-match={inMatch}>
      {shown.map((news) => (
        <Toast
          key={topic(news)}
          news={news}
          pending={Boolean(KINDS[news.kind].pending(view, news.pilotId))}
          inMatch={inMatch}
          dismiss={() => setShown((all) => all.filter((other) => other !== news))}
        />
      ))}
    </div>
  );
}

interface ToastProps {
  news: News;
  pending: boolean;
  inMatch: boolean;
  dismiss(): void;
}

/** In a match it has nothing to press, so that no key or thumb can land on it. */
function Toast({ news, pending, inMatch, dismiss }: ToastProps) {
  const { says, verb, answer } = KINDS[news.kind];
  const [held, setHeld] = useState(false);
  const answering = useAction(async () => {
    await answer(news.pilotId);
    dismiss();
  });
  useEffect(() => {
    if (held && pending && !inMatch) return;
    const timer = setTimeout(dismiss, inMatch ? SHOWN_IN_MATCH_MS : SHOWN_MS);
    return () => clearTimeout(timer);
  }, [news, held, pending, inMatch]);
  if (!pending) return null;

  const hold = () => setHeld(true);
  const release = () => setHeld(false);
  return (
    <div
      class="toast"
      onPointerEnter={hold}
      onPointerLeave={release}
      onFocusIn={hold}
      onFocusOut={release}
    >
      <p>
        <b>
          <bdi>{news.name}</bdi>
        </b>{' '}
        <span dir="auto">{news.text ?? t(says)}</span>
      </p>
      {!inMatch && (
        <>
          <button type="button" class="button small" data-primary onClick={answering.run}>
            {verb}
          </button>
          <button type="button" class="link" aria-label="Dismiss" onClick={dismiss}>
            ×
          </button>
          <Failure of={answering} />
        </>
      )}
    </div>
  );
}
