import { useRef, useState } from 'preact/hooks';

interface CopyProps {
  label: string;
  text: string;
  verb: string;
  /** What to say once it is on the clipboard. */
  copied: string;
}

export function CopyField({ label, text, verb, copied }: CopyProps) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState('');

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome(copied);
    } catch {
      // Plain HTTP, as on a home network, has no clipboard.
      field.current?.select();
      setOutcome('Selected. Copy it from the box.');
    }
  }

  return (
    <div class="copy-field">
      <label>
        <span class="caption">{label}</span>
        <input
          ref={field}
          class="field"
          readOnly
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <button type="button" class="button" onClick={copy}>
        {verb}
      </button>
      <p role="status">{outcome}</p>
    </div>
  );
}
