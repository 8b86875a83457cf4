import './forms.css';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { PilotCard } from '../../api/pilots.ts';
import { Failure, useAction } from '../ui/action.tsx';
import { NameField } from '../ui/name-field.tsx';
import { SkinChoice } from '../ui/skin-choice.tsx';
import { changePilot } from './account.ts';
import { checkedName } from './name.ts';

/** A pilot's name and ship. It closes the dialog around it once they are saved. */
export function CardEditor({ card }: { card: PilotCard }) {
  const form = useRef<HTMLFormElement>(null);
  const [name, setName] = useState(card.name);
  const [skin, setSkin] = useState(card.skin);
  const save = useAction(async () => {
    await changePilot(card.id, { name: checkedName(name), skin });
    form.current?.closest('dialog')?.close();
  });
  useEffect(() => form.current?.querySelector('input')?.select(), []);
  return (
    <form ref={form} class="pilot-form" onSubmit={save.run}>
      <NameField name={name} onName={setName} />
      <SkinChoice skin={skin} onChange={setSkin} />
      <Failure of={save} />
      <button type="submit" class="button primary" aria-busy={save.busy}>
        Save
      </button>
    </form>
  );
}
