import type { Outgoing } from '../../../client/social/social-outbox.ts';
import { discard, say } from '../connection.ts';

/** A message of the pilot's own that the server is not yet known to have. */
export function Unsent({ message: { id, pilotId, text, state, reason } }: { message: Outgoing }) {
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
