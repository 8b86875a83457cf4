import { useEffect, useState } from 'preact/hooks';
import { Ghost } from '../../client/playback/ghost.ts';
import type { PlaybackIndex } from '../../client/playback/playback-index.ts';
import { type BotMaker, Takeover } from '../../client/playback/takeover.ts';
import { findStart, type TakeoverStart } from '../../client/playback/takeover-start.ts';
import type { World, WorldEvent } from '../../game/game.ts';
import type { Replay } from '../../match/replay.ts';
import { useSlices } from '../browser/slices.ts';
import { parts } from '../game/page.ts';
import { t } from '../game/wording.ts';
import type { CrewMember } from '../recording/recording.ts';

/** After this long without the bots, the other seats do as they did in the replay. */
const BOT_PATIENCE_MS = 5000;

/** What to take over. An infinite `tick` means the last seconds of the run. */
export interface TakeoverWish {
  readonly index: PlaybackIndex<World, WorldEvent, object>;
  readonly crew: readonly CrewMember[];
  readonly run: number;
  readonly tick: number;
}

export interface Session {
  readonly takeover: Takeover;
  /** What the run did in the replay. */
  readonly ghost: Ghost;
  readonly hasBots: boolean;
}

/** A match of one needs no bot, and downloads none. */
export async function loadBot({ crew, setup }: Replay): Promise<BotMaker | undefined> {
  if (crew.length === 1) return undefined;
  const loaded = await Promise.race([
    parts.loadBot?.(setup.ruleset).catch(() => undefined),
    new Promise<undefined>((done) => setTimeout(done, BOT_PATIENCE_MS)),
  ]);
  return loaded?.bot;
}

/** Finds the moment and fetches the bots. Gives null until then, or a sentence if it cannot be done. */
export function useTakeover({ index, crew, run, tick }: TakeoverWish): Session | string | null {
  const [search] = useState(() => findStart(index, run, tick));
  const [start, setStart] = useState<TakeoverStart | string | null>(null);
  const [session, setSession] = useState<Session | null>(null);

  useSlices(start === null, (hasTime) => {
    try {
      let step = search.next();
      while (!step.done && hasTime()) step = search.next();
      if (!step.done) return;
      // A slice may still come after the last one, and the search has nothing more to give then.
      const found = step.value ?? t('That player took no part in this match.');
      setStart((known) => known ?? found);
    } catch {
      setStart('The game failed on its way to that moment.');
    }
  });

  useEffect(() => {
    if (!start || typeof start === 'string') return;
    void loadBot(index.replay).then((bot) => {
      const names = crew.map(({ name }) => name);
      setSession({
        takeover: new Takeover(index, start, bot),
        ghost: new Ghost(index.game, index.replay, run, names, start.world),
        hasBots: bot !== undefined,
      });
    });
  }, [start]);

  return typeof start === 'string' ? start : session;
}
