import type { Desync } from '../../client/prediction/match-session.ts';

/** Told when the room's world replaces one that had gone wrong. Only a page under `dev` has any. */
export const desyncListeners = new Set<(desync: Desync) => void>();
