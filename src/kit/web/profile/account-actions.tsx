import './forms.css';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { PilotCard } from '../../api/pilots.ts';
import { navigate } from '../browser/router.tsx';
import { parts } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { deletePilot, makeRecoveryCode, replaceToken } from '../state/account.ts';
import { DialogButton } from '../ui/dialog.tsx';
import { Failure, useAction } from '../ui/forms/action.tsx';
import { CopyField } from '../ui/forms/copy-field.tsx';

interface ConfirmProps {
  verb: string;
  danger?: boolean;
  /** Gives what to show afterwards. */
  work(): Promise<ComponentChildren>;
  children: ComponentChildren;
}

function Confirm({ verb, danger, work, children }: ConfirmProps) {
  const [outcome, setOutcome] = useState<ComponentChildren>(null);
  const action = useAction(async () => setOutcome(await work()));
  return (
    <div class="pilot-form" aria-live="polite">
      {outcome ?? (
        <>
          <p>{children}</p>
          <Failure of={action} />
          <button
            type="button"
            class={danger ? 'button danger' : 'button'}
            aria-busy={action.busy}
            onClick={action.run}
          >
            {verb}
          </button>
        </>
      )}
    </div>
  );
}

async function showCode(id: string) {
  const { recoveryCode } = await makeRecoveryCode(id);
  return (
    <>
      <CopyField label="Recovery code" text={recoveryCode} verb="Copy code" copied="Copied." />
      <p>On the other device, choose “Use a recovery code” on the home page.</p>
      <p class="caution">
        It is shown only now. It works again and again, until you make another code or replace your
        token. Anyone who has it can {t('play')} as you.
      </p>
    </>
  );
}

async function replace(id: string) {
  await replaceToken(id);
  return <p>{t('Done. Only this browser can play as you now.')}</p>;
}

async function leave(id: string) {
  await deletePilot(id);
  navigate('/', 'replaceState');
  return null;
}

/** What only the pilot may do: move, shut others out, and leave for good. */
export function AccountActions({ card: { id, name } }: { card: PilotCard }) {
  return (
    <ul class="account-actions panel">
      <li>
        <p>
          {t('Your player')} lives in this browser. A recovery code brings it to another, or back.
        </p>
        <DialogButton label="Move to another device" title="Recovery code" size="narrow">
          <Confirm verb="Show a new code" work={() => showCode(id)}>
            A code works until you make another, so this ends any that you made before. This browser
            keeps {t('your player')} too.
          </Confirm>
        </DialogButton>
      </li>
      <li>
        <p>If someone else has your token or your code, shut them out.</p>
        <DialogButton label="Replace token" size="narrow">
          <Confirm verb="Replace it" work={() => replace(id)}>
            Your other devices and your recovery code will stop working. Your scores stay.
          </Confirm>
        </DialogButton>
      </li>
      <li>
        <p>
          Remove your name, scores, {parts.achievements && 'achievements, '}friends and messages
          from the server.
        </p>
        <DialogButton
          label={t('Delete player')}
          class="button small danger"
          size="narrow"
          exit="Cancel"
        >
          <Confirm verb="Delete for good" danger work={() => leave(id)}>
            This deletes <bdi>{name}</bdi>, with every{' '}
            {parts.achievements ? 'score, match and achievement' : 'score and match'}, on all your
            devices. Your friends lose you from their lists, and your messages are deleted for them
            too. It cannot be undone.
          </Confirm>
        </DialogButton>
      </li>
    </ul>
  );
}
