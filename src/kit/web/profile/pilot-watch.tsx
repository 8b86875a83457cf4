import { useEffect, useState } from 'preact/hooks';
import { t } from '../game/wording.ts';
import { checkInQuietly, currentBan, followStorage, loss } from '../state/pilot.ts';
import { isPrivate } from '../state/site.ts';
import { Dialog, LoadingContents } from '../ui/dialog.tsx';
import { lazy } from '../ui/lazy.tsx';
import { useListener } from '../ui/use-listener.ts';

const LostPilot = lazy(() => import('./lost-pilot.tsx'), LoadingContents);
const BanTerms = lazy(() => import('./ban-terms.tsx'), LoadingContents);

const TITLES = { deleted: 'Player deleted', replaced: 'Signed out' };

/** Mounted on every page. It keeps the pilot up to date, and says so when they are lost or banned. */
export function PilotWatch() {
  const lost = loss.useValue();
  const [dismissed, setDismissed] = useState<typeof lost>(null);
  useEffect(() => void checkInQuietly(), []);
  useListener('storage', followStorage);
  // A private server's question says it instead.
  const asksForCode = isPrivate.useValue();
  const ban = currentBan.useValue();
  const [readBan, setReadBan] = useState<typeof ban>(null);
  if (ban && ban !== readBan) {
    return (
      <Dialog key="ban" title="Banned" size="narrow" onClose={() => setReadBan(ban)}>
        <BanTerms {...ban} />
      </Dialog>
    );
  }
  if (!lost || lost === dismissed || asksForCode) return null;
  return (
    <Dialog title={t(TITLES[lost.why])} size="narrow" onClose={() => setDismissed(lost)}>
      <LostPilot {...lost} />
    </Dialog>
  );
}
