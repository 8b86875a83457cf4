import { useEffect, useState } from 'preact/hooks';
import { panel } from '../state/friends.ts';
import { currentPilot } from '../state/pilot.ts';
import { Dialog, LoadingContents } from '../ui/dialog.tsx';
import { lazy } from '../ui/lazy.tsx';

/** Lets the page, and a room that it is joining, have the network first. */
const HEAD_START_MS = 700;

function LoadingPanel({ failed }: { failed: boolean }) {
  if (!panel.useValue() || !failed) return null;
  return (
    <Dialog title="Friends" size="narrow" onClose={() => panel.set(null)}>
      <LoadingContents failed />
    </Dialog>
  );
}

const Overlay = lazy(() => import('./overlay.tsx'), LoadingPanel);

/** Mounted beside the page, so that the socket and the toasts outlast a change of page. */
export function Friends() {
  const known = currentPilot.useValue() !== null;
  const open = panel.useValue() !== null;
  const [due, setDue] = useState(false);
  useEffect(() => {
    if (!known && !open) return;
    const timer = setTimeout(() => setDue(true), open ? 0 : HEAD_START_MS);
    return () => clearTimeout(timer);
  }, [known, open]);
  return due ? <Overlay /> : null;
}
