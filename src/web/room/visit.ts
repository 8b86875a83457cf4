import type { NewPilot } from '../../api/pilots.ts';
import { RoomClient } from '../../client/index.ts';
import type { RoomView } from '../../client/room-view.ts';
import { CloseCode } from '../../protocol/index.ts';
import { fetchRoom, isRefusal } from '../http.ts';
import {
  chosenSkin,
  ensurePilot,
  knownPilot,
  ownCard,
  savedInPlaceOf,
  successorOf,
} from '../pilot.ts';
import { formatFailure } from '../ui/format.ts';
import { browserPorts } from './browser-ports.ts';

/** A socket cannot tell a closed room from a bad network, so HTTP is asked every few attempts. */
const ATTEMPTS_PER_CHECK = 3;

export type Visit =
  | { stage: 'opening' }
  | { stage: 'missing' }
  | { stage: 'failed'; reason: string }
  | { stage: 'inside'; client: RoomClient; view: RoomView };

/** Joins a room as this browser's pilot and reports each change. Gives a function that leaves. */
export function visitRoom(code: string, report: (visit: Visit) => void): () => void {
  let ended = false;
  let mayEnlist = true;
  let disconnect = () => {};

  function end() {
    ended = true;
    disconnect();
  }

  function fail(error: unknown) {
    if (ended) return;
    end();
    if (isRefusal(error, 'room_not_found')) report({ stage: 'missing' });
    else report({ stage: 'failed', reason: formatFailure(error) });
  }

  /** `previous` holds the seat until this client has taken it over. */
  function join(pilot: NewPilot, previous?: RoomClient) {
    if (ended) return;
    const client = new RoomClient(browserPorts, {
      code,
      token: pilot.token,
      skin: chosenSkin(),
      loading: true,
    });
    const tellHidden = () => client.setHidden(document.hidden);
    const unsubscribe = client.subscribe(() => {
      const { view } = client;
      const { status } = view;
      if (previous && status.state === 'joined' && !view.room) return;
      previous?.close();
      // A pilot who is disowned while in the room is told so, and not quietly made someone else.
      if (status.state === 'joined') mayEnlist = false;
      const disowned = status.state === 'closed' && status.code === CloseCode.unknownToken;
      if (disowned && (mayEnlist || savedInPlaceOf(pilot))) {
        disconnect();
        mayEnlist = false;
        successorOf(pilot).then(join, fail);
        return;
      }
      if (status.state === 'reconnecting' && (status.attempts + 1) % ATTEMPTS_PER_CHECK === 0) {
        fetchRoom(code).catch((error) => isRefusal(error, 'room_not_found') && fail(error));
      }
      report({ stage: 'inside', client, view });
    });
    document.addEventListener('visibilitychange', tellHidden);
    tellHidden();
    // The room reads a pilot's name and skin only when a socket joins.
    const unwatch = ownCard.subscribe(() => {
      detach();
      join(knownPilot() ?? pilot, client);
    });
    function detach() {
      document.removeEventListener('visibilitychange', tellHidden);
      unsubscribe();
      unwatch();
    }
    disconnect = () => {
      detach();
      previous?.leave();
      client.leave();
    };
  }

  report({ stage: 'opening' });
  fetchRoom(code)
    .then(() => ensurePilot())
    .then(join)
    .catch(fail);
  return end;
}
