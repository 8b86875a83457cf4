import './room.css';
import { useEffect, useState } from 'preact/hooks';
import type { RoomView } from '../../client/room-view.ts';
import { useRoomPresence } from '../social/use-room-presence.ts';
import { lazy } from '../ui/lazy.tsx';
import { PageOnItsWay } from '../ui/message-page.tsx';
import { Lobby } from './lobby.tsx';
import type { RoomProps } from './room-props.ts';
import { useRoomSound } from './use-room-sound.ts';

const NOTICE_MS = 5000;

const loadMatch = () => import('../match/match.tsx');
const Match = lazy(loadMatch, PageOnItsWay);
const loadResults = () => import('./results.tsx');
const Results = lazy(loadResults, PageOnItsWay);

export function Room(props: RoomProps) {
  const { results } = props.view;
  const { phase } = props.room;
  const [dismissed, setDismissed] = useState('');
  const debrief = results?.matchId === dismissed ? null : results;
  useRoomSound(props, debrief !== null);
  useRoomPresence(props.code, props.view);

  useEffect(() => {
    // Only a head start: the match loads them too, and reports a failure.
    Promise.all([loadMatch(), loadResults(), import('../playfield/index.ts')]).catch(() => {});
  }, []);

  return (
    <>
      {phase !== 'lobby' && phase !== 'results' ? (
        <Match {...props} />
      ) : debrief ? (
        <Results {...props} results={debrief} dismiss={() => setDismissed(debrief.matchId)} />
      ) : (
        <Lobby {...props} />
      )}
      <Notices view={props.view} />
    </>
  );
}

function Notices({ view: { notice, status } }: { view: RoomView }) {
  const [expired, setExpired] = useState<RoomView['notice']>(null);
  useEffect(() => {
    const timer = setTimeout(() => setExpired(notice), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div class="notices" role="status">
      {status.state !== 'joined' && <p>Connection lost. Reconnecting…</p>}
      {notice && notice !== expired && <p>{notice.text}</p>}
    </div>
  );
}
