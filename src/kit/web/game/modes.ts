import { page } from './page.ts';

export const RANKED_PERCENT = 100;

/** A room that was updated before this page may name a mode that the page has no card for. */
export const modeName = (mode: string): string => page.modes?.[mode]?.name ?? mode;
