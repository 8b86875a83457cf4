import { useState } from 'preact/hooks';
import { ensurePilot } from '../pilot.ts';
import { Failure, useAction } from '../ui/action.tsx';
import { NameField } from '../ui/name-field.tsx';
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
      <NameField label="What will they call you?" name={name} onName={setName} />
      <button type="submit" class="button" aria-busy={enlisting.busy}>
        Get my pilot id
      </button>
      <Failure of={enlisting} />
    </form>
  );
}
