import { useState } from 'preact/hooks';
import { normalisePilotId, PILOT_ID_LENGTH } from '../../../api/text/codes.ts';
import { friendIn } from '../../../client/social/social-view.ts';
import { t } from '../../game/wording.ts';
import { Failure, useAction } from '../../ui/forms/action.tsx';
import { CopyField } from '../../ui/forms/copy-field.tsx';
import { act, social } from '../connection.ts';

const NOT_AN_ID = `A player id is ${PILOT_ID_LENGTH} letters and digits, with no 0, 1, I, L or O. A link to a profile works too.`;

/** From this many friends on, the list needs the room and the form starts folded. */
const FOLDED_FROM = 3;

export function AddFriend({ ownId }: { ownId: string }) {
  const [open] = useState((social.get().lists?.friends.length ?? 0) < FOLDED_FROM);
  const [typed, setTyped] = useState('');
  const [outcome, setOutcome] = useState('');
  const adding = useAction(async () => {
    setOutcome('');
    const id = normalisePilotId(typed);
    if (!id) throw new Error(t(NOT_AN_ID));
    await act('SendFriendRequest', id);
    setTyped('');
    setOutcome(friendIn(social.get(), id) ? 'You are now friends.' : 'Request sent.');
  });
  return (
    <details class="add-friend" open={open}>
      <summary class="caption">Add a friend</summary>
      <div>
        <form class="copy-field" onSubmit={adding.run}>
          <label>
            <span class="caption">{t('Their player id')}</span>
            <input
              class="field"
              value={typed}
              placeholder="Id or profile link"
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
              enterkeyhint="send"
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </label>
          <button type="submit" class="button" aria-busy={adding.busy}>
            Add
          </button>
          <p role="status">{outcome}</p>
        </form>
        <Failure of={adding} />
      </div>
      <CopyField
        label={t('Your player id')}
        text={ownId}
        verb="Copy"
        copied="Copied. Send it to a friend."
      />
    </details>
  );
}
