import { useState } from 'preact/hooks';
import { t } from '../../game/wording.ts';
import { ensurePilot } from '../../state/pilot.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { Failure, useAction } from '../../ui/forms/action.tsx';
import { NameField } from '../../ui/forms/name-field.tsx';

export function NoPilot() {
  const [name, setName] = useState('');
  const creating = useAction(async () => {
    await ensurePilot(name.trim() || undefined);
  });
  return (
    <form class="friends-empty" onSubmit={creating.run}>
      <Avatar skin={1} seat={1} />
      <p>{t('Friends find each other by player id. There is no sign-up.')}</p>
      <NameField label="What will they call you?" name={name} onName={setName} />
      <button type="submit" class="button" aria-busy={creating.busy}>
        {t('Get my player id')}
      </button>
      <Failure of={creating} />
    </form>
  );
}
