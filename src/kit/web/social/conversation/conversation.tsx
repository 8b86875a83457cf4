import './conversation.css';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Outgoing } from '../../../client/social/social-outbox.ts';
import {
  conversationWith,
  countWaiting,
  type Friend,
  type PastMessage,
  type SocialView,
} from '../../../client/social/social-view.ts';
import { ReportButton } from '../../reports/report-button.tsx';
import { panel } from '../../state/friends.ts';
import { formatFailure } from '../../ui/format.ts';
import { Failure, useAction } from '../../ui/forms/action.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import { CountBadge } from '../buttons/count-badge.tsx';
import { ask, discard, say } from '../connection.ts';
import { describePresence } from '../presence.ts';
import { Composer } from './composer.tsx';

const TIME = new Intl.DateTimeFormat('en', { timeStyle: 'short', hourCycle: 'h23' });
const DAY = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });
/** A reader this close to the end is following the conversation, not looking back. */
const FOLLOWING_PX = 60;

interface ConversationProps {
  friend: Friend;
  view: SocialView;
}

export function Conversation({ friend, view }: ConversationProps) {
  return (
    <section class="conversation" aria-label={`Conversation with ${friend.name}`}>
      <div class="pilot-row" data-presence={friend.presence}>
        <h3 class="pilot-row-name">
          <bdi>{friend.name}</bdi>
          <small>{describePresence(friend)}</small>
        </h3>
        <button type="button" class="button small" onClick={() => panel.set('lists')}>
          All friends <CountBadge count={countWaiting(view) - friend.unread} of="waiting" />
        </button>
      </div>
      <History friend={friend} view={view} />
      <Composer friend={friend} />
    </section>
  );
}

function History({ friend, view }: ConversationProps) {
  const { pilotId } = friend;
  const { messages, more } = conversationWith(view, pilotId);
  const online = view.status.state === 'online';
  const fetchPage = (before: number) =>
    ask({ type: 'GetMessageHistory', payload: { pilotId, before } });
  const newest = useAnswer(String(online), async () => online && fetchPage(0));
  const older = useAction(() => fetchPage(messages[0]?.sentAt ?? 0));
  useReadMark(friend, online ? messages.findLast(({ mine }) => !mine)?.sentAt : undefined);
  const unsent = view.outbox.filter((each) => each.pilotId === pilotId);
  const scrolling = useScrolling(messages, unsent.map(({ id, state }) => id + state).join());
  const lastRead = messages.findLast(({ mine, sentAt }) => mine && sentAt <= friend.readUpTo);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="history" role="log" aria-label="Messages" tabIndex={0} {...scrolling}>
      {more && (
        <button type="button" class="link" aria-busy={older.busy} onClick={older.run}>
          Show earlier messages
        </button>
      )}
      <Failure of={older} />
      {newest.error ? (
        <button type="button" class="link" onClick={newest.retry}>
          {formatFailure(newest.error)} Try again
        </button>
      ) : (
        messages.length + unsent.length === 0 && (
          <p class="friends-empty">
            {more === null ? 'Loading messages…' : 'No messages yet. Say hello.'}
          </p>
        )
      )}
      {messages.map((message, place) => (
        <Bubble
          key={message.sentAt}
          message={message}
          previous={messages[place - 1]}
          friend={friend}
          read={message === lastRead}
        />
      ))}
      {unsent.map((message) => (
        <Unsent key={`unsent ${message.id}`} message={message} />
      ))}
    </div>
  );
}

interface BubbleProps {
  message: PastMessage;
  previous?: PastMessage;
  friend: Friend;
  read: boolean;
}

function Bubble({ message: { mine, sentAt, text }, previous, friend, read }: BubbleProps) {
  const day = DAY.format(sentAt);
  return (
    <>
      {(!previous || DAY.format(previous.sentAt) !== day) && <p class="caption">{day}</p>}
      <div class="bubble" data-mine={mine}>
        <bdi class="unseen">{mine ? 'You' : friend.name}: </bdi>
        <p dir="auto">{text}</p>
        <small>
          {TIME.format(sentAt)}
          {read && ' · Read'}
          {!mine && (
            <ReportButton
              about={{ kind: 'message', pilotId: friend.pilotId, sentAt }}
              name={friend.name}
              quote={text}
            />
          )}
        </small>
      </div>
    </>
  );
}

/** A message counts as read once it has been on a screen that someone could see. */
function useReadMark({ pilotId, unread }: Friend, upTo: number | undefined): void {
  useEffect(() => {
    if (unread === 0 || upTo === undefined) return;
    const mark = () => {
      // After a failure the messages stay unread, and are marked at the next visit.
      if (!document.hidden) ask({ type: 'MarkRead', payload: { pilotId, upTo } }).catch(() => {});
    };
    mark();
    document.addEventListener('visibilitychange', mark);
    return () => document.removeEventListener('visibilitychange', mark);
  }, [unread, upTo]);
}

/** Follows new messages, and holds the reader's place when earlier ones are put above. */
function useScrolling(messages: readonly PastMessage[], unsent: string) {
  const ref = useRef<HTMLDivElement>(null);
  const fromEnd = useRef(0);
  const last = messages.at(-1);
  const measure = (box: HTMLElement) => box.scrollHeight - box.clientHeight - box.scrollTop;
  useLayoutEffect(() => {
    if (ref.current) ref.current.scrollTop += measure(ref.current) - fromEnd.current;
  }, [messages[0]?.sentAt]);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    if (last?.mine || unsent || fromEnd.current < FOLLOWING_PX) box.scrollTop = box.scrollHeight;
    fromEnd.current = measure(box);
  }, [last?.sentAt, unsent]);
  function onScroll() {
    if (ref.current) fromEnd.current = measure(ref.current);
  }
  return { ref, onScroll };
}

/** A message of the pilot's own that the server is not yet known to have. */
function Unsent({ message: { id, pilotId, text, state, reason } }: { message: Outgoing }) {
  function sendAgain() {
    discard(id);
    say(pilotId, text);
  }
  return (
    <div class="bubble" data-mine="true" data-state={state}>
      <bdi class="unseen">You: </bdi>
      <p dir="auto">{text}</p>
      {state === 'failed' ? (
        <small>
          <span role="alert">Not sent. {reason}</span>{' '}
          <button type="button" class="link" onClick={sendAgain}>
            Send again
          </button>{' '}
          <button type="button" class="link" onClick={() => discard(id)}>
            Discard
          </button>
        </small>
      ) : (
        <small>Sending…</small>
      )}
    </div>
  );
}
