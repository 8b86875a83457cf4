import { useRef, useState } from 'preact/hooks';
import { invitePath } from '../../api/codes.ts';

export function Invite({ code }: { code: string }) {
  const link = location.origin + invitePath(code);
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState('');

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome('Copied. Send it to a friend.');
    } catch {
      // Plain HTTP, as on a home network, has no clipboard.
      field.current?.select();
      setOutcome('Selected. Copy it from the box.');
    }
  }

  return (
    <div class="invite">
      <label>
        <span class="caption">Invite link</span>
        <input
          ref={field}
          class="field"
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <button type="button" class="button" onClick={copy}>
        Copy link
      </button>
      <p role="status">{outcome}</p>
    </div>
  );
}
