import { useEffect, useRef, useState } from 'preact/hooks';

const OUTCOMES = {
  copied: 'Copied. Paste it to a friend.',
  shown: 'Copy it from the box.',
};

/** One tap: a phone's share sheet, or else the clipboard, or else a box to copy from. */
export function ShareResult({ text }: { text: string }) {
  const [outcome, setOutcome] = useState<keyof typeof OUTCOMES | null>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const note = useRef<HTMLElement>(null);
  useEffect(() => {
    box.current?.select();
    // On a phone it would appear behind the bar that holds Rematch.
    note.current?.scrollIntoView({ block: 'center' });
  }, [outcome]);

  async function share() {
    if ('share' in navigator && matchMedia('(pointer: coarse)').matches) {
      // The link is in the text, since some apps take only one of the two.
      const done = await navigator.share({ text }).then(
        () => true,
        // Closing the sheet is no failure.
        (error) => error.name === 'AbortError',
      );
      if (done) return;
    }
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('copied');
    } catch {
      // Plain HTTP, as on a home network, has no clipboard.
      setOutcome('shown');
    }
  }

  return (
    <>
      <button type="button" class="button small gold" onClick={share}>
        Share result
      </button>
      {outcome && (
        <small ref={note} class="share-outcome">
          {OUTCOMES[outcome]}
        </small>
      )}
      {outcome === 'shown' && (
        <textarea ref={box} class="field" aria-label="Your result" readOnly value={text} />
      )}
    </>
  );
}
