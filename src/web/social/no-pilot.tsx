import { useState } from 'preact/hooks';
import { ensurePilot } from '../pilot.ts';
import { Failure, useAction } from '../ui/action.tsx';
import { Ship } from '../ui/ship.tsx';

export function NoPilot() {
  const [name, setName] = useState('');
  const enlisting = useAction(async () => {
    await ensurePilot(name.trim() || undefined);
  });
  return (
    <form class="friends-empty" onSubmit={enlisting.run}>
      <Ship skin={1} seat={1} />
      <p>Friends find each other by pilot id. There is no sign-up.</p>
      <label>
        <span class="caption">What will they call you?</span>
        <input
          class="field"
          dir="auto"
          autocomplete="nickname"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button" aria-busy={enlisting.busy}>
        Get my pilot id
      </button>
      <Failure of={enlisting} />
    </form>
  );
}
