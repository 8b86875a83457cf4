import { useEffect, useMemo, useState } from 'preact/hooks';
import { Ghost } from '../../client/playback/ghost.ts';
import { versionFor } from '../../game/game.ts';
import { type Feed, useFigures } from '../game/feed.ts';
import { page } from '../game/page.ts';
import { t } from '../game/wording.ts';
import type { RoomProps } from '../members/room-props.ts';
import { noteRace } from './last-race.ts';
import { OTHER_SEED, useRoomGhost } from './use-room-ghost.ts';

const NOTE_MS = 6000;

/** The ghost of a live match, once its replay has come. The match never waits for it. */
export function useLiveGhost(props: RoomProps, feed: Feed) {
  const { matchId, phase } = props.room;
  const { ghost: loaded, note: unloaded } = useRoomGhost(props);
  const ghost = useMemo(() => {
    if (!loaded) return null;
    const { replay, run, crew } = loaded;
    const names = crew.map(({ name }) => name);
    return new Ghost(versionFor(page.game, replay.setup.ruleset) ?? page.game, replay, run, names);
  }, [loaded]);

  const state = useFigures(feed, () => ghost?.state ?? null);
  const refusals = {
    'other-setup': t(OTHER_SEED),
    failed: "The ghost's replay could not be rerun, so it is left out.",
  };
  const refusal = state === 'other-setup' || state === 'failed' ? refusals[state] : '';
  const note = unloaded || refusal;
  const [expired, setExpired] = useState('');
  useEffect(() => {
    if (!note || phase !== 'playing') return;
    const timer = setTimeout(setExpired, NOTE_MS, note);
    return () => clearTimeout(timer);
  }, [note, phase]);
  useEffect(() => {
    noteRace(matchId, refusal ? null : loaded);
  }, [loaded, refusal, matchId]);

  return { ghost, shown: ghost !== null && !refusal, note: note === expired ? '' : note };
}
