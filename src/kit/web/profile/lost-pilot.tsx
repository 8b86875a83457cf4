import './forms.css';
import { useState } from 'preact/hooks';
import { cleanName } from '../../api/text/names.ts';
import { t } from '../game/wording.ts';
import { checkedName, startAfresh } from '../state/pilot.ts';
import { Failure, useAction } from '../ui/forms/action.tsx';
import { NameField } from '../ui/forms/name-field.tsx';
import Recover from './recover.tsx';

const REASONS = {
  deleted: 'was deleted, along with their scores, friends and messages.',
  replaced:
    'can no longer play on this device, because its token was replaced on another. To come back, make a new recovery code there.',
};

interface Loss {
  why: keyof typeof REASONS;
  name?: string;
}

export function LossReason({ why, name }: Loss) {
  return (
    <p role="alert">
      {name ? <bdi>{name}</bdi> : t('Your player')} {t(REASONS[why])}
    </p>
  );
}

/** Says what became of this browser's pilot, and offers the two ways on. */
export default function LostPilot(lost: Loss) {
  const [recovering, setRecovering] = useState(false);
  const [newName, setNewName] = useState('');
  const afresh = useAction(async () => {
    await startAfresh(cleanName(newName) ? checkedName(newName) : undefined);
  });
  if (recovering) {
    return (
      <div class="pilot-form">
        <Recover stay />
        <button type="button" class="link" onClick={() => setRecovering(false)}>
          Back
        </button>
      </div>
    );
  }
  return (
    <form class="pilot-form" onSubmit={afresh.run}>
      <LossReason {...lost} />
      <button type="button" class="button" onClick={() => setRecovering(true)}>
        {t('Recover a player')}
      </button>
      <NameField
        label={t('Or name a new player')}
        placeholder="Any name"
        name={newName}
        onName={setNewName}
      />
      <Failure of={afresh} />
      <button type="submit" class="button" aria-busy={afresh.busy}>
        Start afresh
      </button>
    </form>
  );
}
