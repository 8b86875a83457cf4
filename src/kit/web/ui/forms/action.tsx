import { useState } from 'preact/hooks';
import { fromServer } from '../../game/wording.ts';
import { formatFailure } from '../format.ts';

/** Work that a button or a form starts. It runs once at a time, and keeps its failure to show. */
export function useAction(work: () => Promise<void>) {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState('');
  async function run(event: Event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setFailure('');
    await work().catch((error) => setFailure(formatFailure(error)));
    setBusy(false);
  }
  return { run, busy, failure };
}

export function Failure({ of: { failure } }: { of: { failure: string } }) {
  if (!failure) return null;
  return (
    <p class="failure" role="alert">
      {fromServer(failure)}
    </p>
  );
}
