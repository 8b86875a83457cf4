import './room.css';
import { useEffect, useMemo, useState } from 'preact/hooks';
import * as z from 'zod';
import type { RoomView } from '../../../shooter/client/room-client.ts';
import { saved } from '../browser/saved.ts';
import { Lobby } from '../lobby/lobby.tsx';
import { withDistinctNames } from '../members/namesakes.ts';
import type { RoomProps } from '../members/room-props.ts';
import { PageOnItsWay } from '../screen/message-page.tsx';
import { useRoomPresence } from '../social/use-room-presence.ts';
import { lazy } from '../ui/lazy.tsx';
import { useKeptFocus } from './use-kept-focus.ts';
import { useRoomSound } from './use-room-sound.ts';

const NOTICE_MS = 5000;

const loadMatch = () => import('../match/match.tsx');
const Match = lazy(loadMatch, PageOnItsWay);
const loadResults = () => import('../results/results.tsx');
const Results = lazy(loadResults, PageOnItsWay);

/** The match whose results this tab has left. The room sends them again at each join. */
const lastDismissed = saved('dismissed-results', 1, z.string(), 'sessionStorage');

export function Room(given: RoomProps) {
  const view = useMemo(() => withDistinctNames(given.view), [given.view]);
  const props = { ...given, view, room: view.room ?? given.room };
  const { results } = props.view;
  const { phase } = props.room;
  const [dismissed, setDismissed] = useState(lastDismissed.read);
  const debrief = results?.matchId === dismissed ? null : results;
  useRoomSound(props, debrief !== null);
  useRoomPresence(props.code, given.view);
  useKeptFocus();

  function dismiss(matchId: string) {
    lastDismissed.write(matchId);
    setDismissed(matchId);
  }

  useEffect(() => {
    // Only a head start: the match loads them too, and reports a failure.
    Promise.all([
      loadMatch(),
      loadResults(),
      import('../../../shooter/web/playfield/index.ts'),
    ]).catch(() => {});
  }, []);

  return (
    <>
      {phase !== 'lobby' && phase !== 'results' ? (
        <Match {...props} />
      ) : debrief ? (
        <Results {...props} results={debrief} dismiss={() => dismiss(debrief.matchId)} />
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
