import { BANNED } from '../../api/errors.ts';
import type { NewPilot } from '../../api/pilots.ts';
import type { RoomView } from '../../client/index.ts';
import { RoomClient } from '../../client/index.ts';
import { CloseCode } from '../../protocol/index.ts';
import { retryBudget } from '../browser/attention.ts';
import { browserPorts } from '../browser/ports.ts';
import { desyncListeners } from '../game/desyncs.ts';
import { page, showVersion } from '../game/page.ts';
import { fetchRoom, isRefusal } from '../state/http.ts';
import {
  checkInQuietly,
  chosenSkin,
  currentPilot,
  ensurePilot,
  knownPilot,
  replacementFor,
} from '../state/pilot.ts';
import { formatFailure } from '../ui/format.ts';

/** A socket cannot tell a closed room from a bad network, so HTTP is asked every few attempts. */
const ATTEMPTS_PER_CHECK = 3;

const retries = retryBudget();

export type Visit =
  | { stage: 'opening' }
  | { stage: 'missing' }
  | { stage: 'failed'; reason: string }
  | { stage: 'inside'; client: RoomClient; view: RoomView };

/** Joins a room as this browser's pilot and reports each change. Gives a function that leaves. */
export function visitRoom(code: string, report: (visit: Visit) => void): () => void {
  let ended = false;
  let disconnect = () => {};

  function end() {
    ended = true;
    disconnect();
    showVersion();
  }

  function fail(error: unknown) {
    if (ended) return;
    disconnect();
    if (isRefusal(error, 'room_not_found')) return report({ stage: 'missing' });
    report({ stage: 'failed', reason: formatFailure(error) });
    // Someone who has lost their pilot comes in as soon as they have another.
    const token = knownPilot()?.token;
    disconnect = currentPilot.subscribe((next) => {
      if (next && next.token !== token) open(ensurePilot);
    });
  }

  function open(findPilot: () => Promise<NewPilot>) {
    disconnect();
    report({ stage: 'opening' });
    fetchRoom(code)
      .then(({ mode }) => {
        if (!ended) showVersion(mode);
        return findPilot();
      })
      .then(join)
      .catch(fail);
  }

  function join(pilot: NewPilot) {
    if (ended) return;
    const client = new RoomClient(page.game, browserPorts, {
      code,
      token: pilot.token,
      skin: chosenSkin(),
      loading: true,
      watch: new URLSearchParams(location.search).get('watch') === 'true',
      stream: 'relay',
    });
    client.onDesync = (desync) => {
      for (const listener of desyncListeners) listener(desync);
    };
    // A client that is hidden stops reconnecting.
    const tellHidden = () => client.setHidden(document.hidden || retries.spent.get());
    const unwatchRetries = retries.spent.subscribe(tellHidden);
    let lastStatus = client.view.status;
    const unsubscribe = client.subscribe(() => {
      const { view } = client;
      const { status } = view;
      if (status.state === 'closed' && status.code === CloseCode.unknownToken) {
        return open(() => replacementFor(pilot));
      }
      // A close frame has no room for a long reason.
      if (status.state === 'closed' && status.reason.startsWith(BANNED)) checkInQuietly();
      const dropped = status.state === 'reconnecting' && status !== lastStatus;
      lastStatus = status;
      if (dropped) retries.countRetry();
      if (dropped && (status.attempts + 1) % ATTEMPTS_PER_CHECK === 0) {
        fetchRoom(code).catch((error) => isRefusal(error, 'room_not_found') && fail(error));
      }
      report({ stage: 'inside', client, view });
    });
    document.addEventListener('visibilitychange', tellHidden);
    tellHidden();
    disconnect = () => {
      disconnect = () => {};
      document.removeEventListener('visibilitychange', tellHidden);
      unwatchRetries();
      unsubscribe();
      client.leave();
    };
  }

  open(ensurePilot);
  return end;
}
