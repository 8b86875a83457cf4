import { useState } from 'preact/hooks';
import { normaliseRoomCode } from '../../api/text/codes.ts';
import { fetchRoom, isRefusal } from '../state/http.ts';
import { Failure, useAction } from '../ui/forms/action.tsx';
import { enter } from './enter.ts';
import { checkedCode } from './typed-code.ts';

/** Asks first, so that a wrong code is mended here and not on a page of its own. */
export async function joinRoom(typedName: string, code: string) {
  const room = await fetchRoom(code).catch((error) => {
    if (!isRefusal(error, 'room_not_found')) throw error;
    throw new Error(`No open room has the code ${code}. It may have closed.`);
  });
  await enter(typedName, async () => room);
}

async function joinTyped(typedName: string, typed: string) {
  if (!normaliseRoomCode(typed) && /\/|%2f/i.test(typed)) {
    const { followPasted } = await import('./challenge-link.ts');
    if (await followPasted(typedName, typed)) return;
  }
  await joinRoom(typedName, checkedCode(typed));
}

export function JoinByCode({ name }: { name: string }) {
  const [typed, setTyped] = useState('');
  const join = useAction(() => joinTyped(name, typed));
  return (
    <form class="join-by-code" onSubmit={join.run}>
      <input
        class="field"
        aria-label="Room code or link"
        placeholder="Room code or link"
        autocomplete="off"
        autocapitalize="characters"
        enterkeyhint="go"
        spellcheck={false}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="button" aria-busy={join.busy}>
        Join
      </button>
      <Failure of={join} />
    </form>
  );
}
