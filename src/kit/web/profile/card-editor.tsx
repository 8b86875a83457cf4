import './forms.css';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { PilotCard } from '../../api/pilots.ts';
import { changePilot } from '../state/account.ts';
import { checkedName } from '../state/pilot.ts';
import { Failure, useAction } from '../ui/forms/action.tsx';
import { NameField } from '../ui/forms/name-field.tsx';
import { SkinChoice } from '../ui/forms/skin-choice.tsx';

/** A pilot's name and skin. It closes the dialog around it once they are saved. */
export function CardEditor({ card }: { card: PilotCard }) {
  const form = useRef<HTMLFormElement>(null);
  // Only what was edited is sent, so that a change made on another device is not written over.
  const [name, setName] = useState<string>();
  const [skin, setSkin] = useState<number>();
  const save = useAction(async () => {
    const changes = { name: name === undefined ? name : checkedName(name), skin };
    if (changes.name || changes.skin) await changePilot(card.id, changes);
    form.current?.closest('dialog')?.close();
  });
  useEffect(() => form.current?.querySelector('input')?.select(), []);
  return (
    <form ref={form} class="pilot-form" onSubmit={save.run}>
      <NameField name={name ?? card.name} onName={setName} />
      <SkinChoice skin={skin ?? card.skin} onChange={setSkin} />
      <Failure of={save} />
      <button type="submit" class="button primary" aria-busy={save.busy}>
        Save
      </button>
    </form>
  );
}
