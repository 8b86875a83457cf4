import { useEffect, useRef, useState } from 'preact/hooks';
import { MAX_PRIVATE_MESSAGE_BYTES } from '../../../api/social.ts';
import { cleanLine, lineProblem } from '../../../api/text/chat.ts';
import type { Friend } from '../../../client/social/social-view.ts';
import { Failure } from '../../ui/forms/action.tsx';
import { drafts, say } from '../connection.ts';

export function Composer({ friend: { pilotId, name } }: { friend: Friend }) {
  const [typed, setTyped] = useState(drafts.get(pilotId) ?? '');
  const [failure, setFailure] = useState('');
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);

  function keep(draft: string) {
    drafts.set(pilotId, draft);
    setTyped(draft);
    setFailure('');
  }

  // The box empties at once, because on a slow link the next message is begun before the answer.
  function send(event: Event) {
    event.preventDefault();
    const text = cleanLine(drafts.get(pilotId) ?? '');
    const problem = lineProblem(text, MAX_PRIVATE_MESSAGE_BYTES);
    if (problem) return setFailure(`${problem}.`);
    say(pilotId, text);
    keep('');
  }

  const bytes = new TextEncoder().encode(cleanLine(typed)).length;
  return (
    <form class="message-form" onSubmit={send}>
      <input
        ref={field}
        class="field"
        dir="auto"
        aria-label={`Message to ${name}`}
        aria-invalid={bytes > MAX_PRIVATE_MESSAGE_BYTES}
        placeholder="Write a message"
        autocomplete="off"
        enterkeyhint="send"
        value={typed}
        onInput={(event) => keep(event.currentTarget.value)}
      />
      <button type="submit" class="button">
        Send
      </button>
      <small>
        {bytes} / {MAX_PRIVATE_MESSAGE_BYTES} bytes
      </small>
      <Failure of={{ failure }} />
    </form>
  );
}
