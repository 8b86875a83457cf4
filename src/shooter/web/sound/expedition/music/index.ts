import type { SectorMusic } from './sector-music.ts';

export type Library = Record<string, () => Promise<{ MUSIC: SectorMusic }>>;

/** By sector id. Each is a download of its own. */
export const LIBRARY: Library = {
  outpost: () => import('./outpost.ts'),
  caverns: () => import('./caverns.ts'),
  dreadnought: () => import('./dreadnought.ts'),
  foundry: () => import('./foundry.ts'),
  hive: () => import('./hive.ts'),
  tempest: () => import('./tempest.ts'),
  graveyard: () => import('./graveyard.ts'),
  prism: () => import('./prism.ts'),
  citadel: () => import('./citadel.ts'),
};
