// The game that this page shows. It is set before the first render, so read it only inside functions.
import type { Cue, GamePage, MatchParts, RecordParts } from './game-page.ts';

export let page: GamePage;
let newest: GamePage;

/** The game's lazy parts, as far as they have been downloaded. */
export const parts: MatchParts & RecordParts = {};

export function setPage(given: GamePage): void {
  page = given;
  newest = given;
}

/** A room on a fixed seed may play an older version, with its own seats and controls. */
export function showVersion(mode = ''): void {
  const older = newest.older?.(mode);
  page = older ? { ...older, name: newest.name, legible: newest.legible } : newest;
}

/** Waits for a chunk of the kit, and then for the parts that it shows, whose styles so come last. */
export async function withParts<Chunk>(
  chunk: Promise<Chunk>,
  ...needed: ('loadMatch' | 'loadRecords')[]
): Promise<Chunk> {
  await chunk;
  Object.assign(parts, ...(await Promise.all(needed.map((name) => page[name]?.()))));
  return chunk;
}

export const cue = (name: Cue): void => page.sound?.cue(name);

export const RANKED_PERCENT = 100;

/** A room that was updated before this page may name a mode that the page has no card for. */
export const modeName = (mode: string): string => page.modes?.[mode]?.name ?? mode;
