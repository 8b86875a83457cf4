import { useEffect, useState } from 'preact/hooks';
import type { RoomClient } from '../../../client/index.ts';
import { addedLag } from '../../browser/ports.ts';
import { useListener } from '../../ui/use-listener.ts';

const TOGGLE_KEY = 'F3';

/** The network overlay, which is downloaded when first opened. Added lag opens it from the start. */
export function useNetworkOverlay(client: RoomClient) {
  const [open, setOpen] = useState(addedLag.lag > 0 || addedLag.jitter > 0);
  const [loaded, setLoaded] = useState<typeof import('./network-overlay.tsx') | null>(null);
  const toggle = () => setOpen((was) => !was);

  useEffect(() => {
    if (open) import('./network-overlay.tsx').then(setLoaded, () => setOpen(false));
  }, [open]);

  useListener('keydown', (event) => {
    if (event.code !== TOGGLE_KEY) return;
    event.preventDefault();
    if (!event.repeat) toggle();
  });

  return {
    toggle,
    overlay: open && loaded && <loaded.NetworkOverlay client={client} onClose={toggle} />,
  };
}
