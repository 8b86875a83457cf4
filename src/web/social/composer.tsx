import { useEffect, useRef, useState } from 'preact/hooks';
import { cleanLine, lineProblem } from '../../api/chat.ts';
import { MAX_PRIVATE_MESSAGE_BYTES } from '../../api/social.ts';
import type { Friend } from '../../client/social-view.ts';
import { Failure, useAction } from '../ui/action.tsx';
import { ask, drafts } from './link.ts';

export function Composer({ friend: { pilotId, name } }: { friend: Friend }) {
  const [typed, setTyped] = useState(drafts.get(pilotId) ?? '');
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);

  function keep(draft: string) {
    drafts.set(pilotId, draft);
    setTyped(draft);
  }

  const sending = useAction(async () => {
    const draft = drafts.get(pilotId) ?? '';
    const text = cleanLine(draft);
    const problem = lineProblem(text, MAX_PRIVATE_MESSAGE_BYTES);
    if (problem) throw new Error(`${problem}.`);
    await ask({ type: 'SendPrivateMessage', payload: { pilotId, text } });
    // A quick typist has begun the next message by now.
    const since = drafts.get(pilotId) ?? '';
    keep(since.startsWith(draft) ? since.slice(draft.length) : since);
  });

  const bytes = new TextEncoder().encode(cleanLine(typed)).length;
  return (
    <form class="message-form" onSubmit={sending.run}>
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
      <button type="submit" class="button" aria-busy={sending.busy}>
        Send
      </button>
      <small>
        {bytes} / {MAX_PRIVATE_MESSAGE_BYTES} bytes
      </small>
      <Failure of={sending} />
    </form>
  );
}
