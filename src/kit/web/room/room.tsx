import './room.css';
import { useEffect, useMemo, useState } from 'preact/hooks';
import * as z from 'zod/mini';
import { hasMatch } from '../../api/rooms.ts';
import type { RoomView } from '../../client/index.ts';
import { OPERATOR_MARK } from '../../protocol/messages.ts';
import { saved } from '../browser/saved.ts';
import { page, withParts } from '../game/page.ts';
import { fromServer } from '../game/wording.ts';
import { Lobby } from '../lobby/lobby.tsx';
import { withDistinctNames } from '../members/namesakes.ts';
import type { RoomProps } from '../members/room-props.ts';
import { LoadingPage } from '../screen/message-page.tsx';
import { useRoomPresence } from '../social/use-room-presence.ts';
import { lazy } from '../ui/lazy.tsx';
import { useKeptFocus } from './use-kept-focus.ts';
import { useRoomSound } from './use-room-sound.ts';

const NOTICE_MS = 5000;

async function loadMatch() {
  const chunk = withParts(import('../match/match.tsx'), 'loadMatch', 'loadRecords');
  await Promise.all([chunk, page.game.lazyRules?.load()]);
  return chunk;
}
const Match = lazy(loadMatch, LoadingPage);
const loadResults = () => withParts(import('../results/results.tsx'), 'loadRecords');
const Results = lazy(loadResults, LoadingPage);
const Announcement = lazy(() => import('./announcement.tsx'));

/** The match whose results this tab has left. The room sends them again at each join. */
const lastDismissed = saved('dismissed-results', 1, z.string(), 'sessionStorage');

export function Room(given: RoomProps) {
  const view = useMemo(() => withDistinctNames(given.view), [given.view]);
  const props = { ...given, view, room: view.room ?? given.room };
  const { results } = props.view;
  const { phase } = props.room;
  const [dismissed, setDismissed] = useState(lastDismissed.read);
  const shownResults = results?.matchId === dismissed ? null : results;
  useRoomSound(props, shownResults !== null);
  useRoomPresence(props.code, given.view);
  useKeptFocus();

  function dismiss(matchId: string) {
    lastDismissed.write(matchId);
    setDismissed(matchId);
  }

  const ruleset = page.game.modes[props.room.mode];
  useEffect(() => {
    // Only a head start: the match loads them too, and reports a failure.
    Promise.all([loadMatch(), loadResults(), page.loadPlayfield?.(ruleset)]).catch(() => {});
  }, [ruleset]);

  return (
    <>
      {phase !== 'lobby' && phase !== 'results' ? (
        <Match {...props} />
      ) : shownResults ? (
        <Results {...props} results={shownResults} dismiss={() => dismiss(shownResults.matchId)} />
      ) : (
        <Lobby {...props} />
      )}
      <Notices view={props.view} playing={hasMatch(phase)} />
    </>
  );
}

function Notices({ view, playing }: { view: RoomView; playing: boolean }) {
  const { notice, status, announcement } = view;
  const [expired, setExpired] = useState<RoomView['notice']>(null);
  useEffect(() => {
    const timer = setTimeout(() => setExpired(notice), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div class="notices" role="status">
      {status.state !== 'joined' && <p>Connection lost. Reconnecting…</p>}
      {notice && notice !== expired && !notice.text.startsWith(OPERATOR_MARK) && (
        <p>{fromServer(notice.text)}</p>
      )}
      {announcement && <Announcement {...announcement} playing={playing} />}
    </div>
  );
}
