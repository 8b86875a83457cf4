import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { cleanLine, MAX_CHAT_BYTES } from '../../api/text/chat.ts';
import type { RoomClient } from '../../client/index.ts';
import { knownPilot } from '../state/pilot.ts';
import { Draft } from './draft.ts';

const COUNT_FROM_BYTES = MAX_CHAT_BYTES - 64;
/** Far above the limit, so that a long paste can be cut down by hand. */
const MAX_TYPED = 4000;

/** Kept here, so that a half-written line follows the pilot between screens and connections. */
let current: { place: string; draft: Draft } | undefined;

function draftFor(client: RoomClient): Draft {
  const pilotId = knownPilot()?.id ?? '';
  const place = `${pilotId} in ${location.pathname}`;
  if (current?.place !== place) current = { place, draft: new Draft(client, pilotId) };
  current.draft.moveTo(client);
  return current.draft;
}

/** Whether a key belongs to an input method. Safari ends the composition first, and leaves only 229. */
export const composing = (event: KeyboardEvent) => event.isComposing || event.keyCode === 229;

/** With `onDone` it takes the focus at once, and calls that when the line has gone. */
export function Composer({ client, onDone }: { client: RoomClient; onDone?(): void }) {
  const draft = draftFor(client);
  const text = draft.text.useValue();
  const problem = draft.problem.useValue();
  const bytes = new TextEncoder().encode(cleanLine(text)).length;
  const notes = useId();
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (onDone) field.current?.focus();
  }, []);

  function submit(event: Event) {
    event.preventDefault();
    if (draft.send()) onDone?.();
  }
  function guardEnter(event: KeyboardEvent) {
    if (event.key === 'Enter' && (event.repeat || composing(event))) event.preventDefault();
  }

  return (
    <form class="composer" onSubmit={submit}>
      <input
        ref={field}
        class="field"
        dir="auto"
        aria-label="Chat message"
        aria-describedby={notes}
        aria-invalid={bytes > MAX_CHAT_BYTES}
        placeholder="Say something"
        autocomplete="off"
        enterkeyhint="send"
        maxLength={MAX_TYPED}
        value={text}
        onInput={(event) => draft.write(event.currentTarget.value)}
        onKeyDown={guardEnter}
      />
      <button type="submit" class="button small">
        Send
      </button>
      <p id={notes}>
        <span class="failure" aria-live="assertive">
          {problem}
        </span>
        {!problem && bytes >= COUNT_FROM_BYTES && (
          <span class={bytes > MAX_CHAT_BYTES ? 'failure' : ''}>
            {bytes} / {MAX_CHAT_BYTES} bytes
          </span>
        )}
      </p>
    </form>
  );
}
