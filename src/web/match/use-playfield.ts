import { useEffect, useRef, useState } from 'preact/hooks';
import type { RoomClient } from '../../client/index.ts';
import type { Playfield } from '../playfield/index.ts';
import { formatFailure } from '../ui/format.ts';
import { type Readout, readoutOf } from './readout.ts';

/** The renderer outweighs the rest of the page, so the lobby does not wait for it. */
export const loadPlayfield = () =>
  import('../playfield/index.ts').catch((cause) => {
    throw new Error('The game could not be downloaded. Check your connection.', { cause });
  });

/** Draws the match into `host` at the display's rate, and gives the HUD's figures as they change. */
export function usePlayfield(client: RoomClient) {
  const host = useRef<HTMLDivElement>(null);
  const [readout, setReadout] = useState<Readout | null>(null);
  const [failure, setFailure] = useState('');

  useEffect(() => {
    let playfield: Playfield | undefined;
    let stopped = false;
    let shown = '';
    let request = requestAnimationFrame(draw);

    function draw(now: number) {
      request = requestAnimationFrame(draw);
      const frame = client.frame();
      if (!frame) return;
      playfield?.draw(frame, now);
      const latest = readoutOf(frame, client.ping);
      const figures = JSON.stringify(latest);
      if (figures !== shown) setReadout(latest);
      shown = figures;
    }

    async function open() {
      const { createPlayfield } = await loadPlayfield();
      if (stopped || !host.current) return;
      const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)').matches;
      playfield = await createPlayfield(host.current, { reducedMotion });
      if (stopped) playfield.destroy();
    }

    open().catch((error) => setFailure(formatFailure(error)));
    return () => {
      stopped = true;
      cancelAnimationFrame(request);
      playfield?.destroy();
    };
  }, [client]);

  return { host, readout, failure };
}
