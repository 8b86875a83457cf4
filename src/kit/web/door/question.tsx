import '../profile/forms.css';
import './question.css';
import { useEffect, useRef, useState } from 'preact/hooks';
import { foldJoinCode } from '../../api/text/join-code.ts';
import { cleanName } from '../../api/text/names.ts';
import { t } from '../game/wording.ts';
import { SUGGESTED_NAME } from '../home/enter.ts';
import { LossReason } from '../profile/lost-pilot.tsx';
import Recover from '../profile/recover.tsx';
import { Backdrop, Main, Wordmark } from '../screen/screen.tsx';
import { checkedName, hasCheckedIn, joinWithCode, loss } from '../state/pilot.ts';
import { siteTag } from '../state/site.ts';
import { Failure, useAction } from '../ui/forms/action.tsx';
import { NameField } from '../ui/forms/name-field.tsx';

function JoinForm() {
  const field = useRef<HTMLInputElement>(null);
  const [name, setName] = useState('');
  const join = useAction(async () => {
    const code = field.current?.value ?? '';
    if (!foldJoinCode(code)) {
      field.current?.focus();
      throw new Error('Type the join code. Whoever invited you has it.');
    }
    await joinWithCode(code, checkedName(cleanName(name) || SUGGESTED_NAME));
  });
  useEffect(() => field.current?.focus(), []);
  return (
    <form class="pilot-form" onSubmit={join.run}>
      <label>
        <span class="caption">Join code</span>
        <input
          ref={field}
          class="field"
          dir="auto"
          autocomplete="off"
          autocapitalize="none"
          autocorrect="off"
          spellcheck={false}
        />
      </label>
      <NameField name={name} onName={setName} placeholder={SUGGESTED_NAME} />
      <Failure of={join} />
      <button type="submit" class="button primary" aria-busy={join.busy}>
        Join
      </button>
    </form>
  );
}

export default function Question() {
  const [recovering, setRecovering] = useState(false);
  const lost = loss.useValue();
  const welcome = siteTag('welcome');
  // The cookie may yet bring back a pilot whom the browser erased, who must not be asked.
  if (!hasCheckedIn.useValue()) return <Backdrop />;
  return (
    <div class="screen">
      <Backdrop />
      <Main title="Join" class="door">
        <div class="hero">
          <h1>
            <Wordmark />
          </h1>
          {welcome && <p dir="auto">{welcome}</p>}
        </div>
        <div class="panel pilot-form">
          {lost && <LossReason {...lost} />}
          {!lost && !recovering && <p>This site is private, so it asks once for its code.</p>}
          {recovering ? <Recover stay /> : <JoinForm />}
          <button type="button" class="link" onClick={() => setRecovering(!recovering)}>
            {recovering ? 'Use the join code' : t('Played here before? Use a recovery code')}
          </button>
        </div>
      </Main>
    </div>
  );
}
