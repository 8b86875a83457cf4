import { useEffect, useRef, useState } from 'preact/hooks';
import type { Frame } from '../../client/index.ts';
import { stalledDownloads } from '../browser/download.ts';
import type { Feed } from '../game/feed.ts';
import type { Playfield, PlayfieldOptions } from '../game/game-page.ts';
import { page } from '../game/page.ts';
import { reducedMotion, useSettings } from '../state/settings.ts';
import { formatFailure } from '../ui/format.ts';

const MAX_MISSED_EVENTS = 1000;
const NOT_DOWNLOADED = 'The game could not be downloaded. Check your connection.';

/** The renderer outweighs the rest of the page, so the lobby does not wait for it. */
const loadPlayfield = (ruleset: string | undefined) =>
  page.loadPlayfield?.(ruleset).catch((cause) => {
    throw new Error(NOT_DOWNLOADED, { cause });
  });

/** Draws the match into `host` at the display's rate, and passes each frame on to the feed. */
export function usePlayfield(
  ruleset: string | undefined,
  source: (now: number) => Frame | null,
  nameOfRun: PlayfieldOptions['nameOfRun'],
  hear = (frame: Frame) => page.sound?.hear(frame),
) {
  const host = useRef<HTMLDivElement>(null);
  const playfield = useRef<Playfield | null>(null);
  const [feed] = useState<Feed>(() => new Set<(frame: Frame) => void>([hear]));
  const [failure, setFailure] = useState('');
  /** Whether frames now reach the screen. */
  const [ready, setReady] = useState(false);
  const { colourBlind } = useSettings();
  const stalled = stalledDownloads.useValue() > 0 && !ready;
  const still = reducedMotion();

  useEffect(() => {
    /** Counted events wait here for a playfield that is still opening. Keyed ones would be stale. */
    let missed: Frame['events'] = [];
    let request = requestAnimationFrame(function draw(now) {
      request = requestAnimationFrame(draw);
      const frame = source(now);
      if (!frame) return;
      const owed = missed.length > 0 ? { ...frame, events: missed.concat(frame.events) } : frame;
      playfield.current?.draw(owed, now);
      missed = playfield.current || page.game.eventKey ? [] : owed.events.slice(-MAX_MISSED_EVENTS);
      for (const listener of feed) listener(frame);
    });
    return () => {
      cancelAnimationFrame(request);
      // The results follow a match's last tick within one frame, and the view is owed its events.
      const now = performance.now();
      const last = source(now);
      if (last?.confirmed.over && last.events.length > 0) playfield.current?.draw(last, now);
    };
  }, [source, feed]);

  useEffect(() => {
    let stopped = false;
    async function open() {
      const part = await loadPlayfield(ruleset);
      if (stopped || !host.current) return;
      const opened = await part?.createPlayfield(host.current, {
        reducedMotion: still,
        colourBlind,
        nameOfRun,
      });
      if (stopped) return opened?.destroy();
      playfield.current = opened ?? null;
      setReady(true);
    }
    open().catch((error) => setFailure(formatFailure(error)));
    return () => {
      stopped = true;
      playfield.current?.destroy();
      playfield.current = null;
    };
  }, [ruleset, still, colourBlind]);

  return { host, feed, failure: stalled ? NOT_DOWNLOADED : failure, ready };
}
