// Enemies and the boss, as things to be hit.
import type { Boss, Enemy, GameWorld } from './world.ts';

export type Foe = Enemy | Boss;

/** All that can hurt and be hurt, oldest enemy first and the boss last. */
export function foesOf({ enemies, boss }: GameWorld): readonly Foe[] {
  return boss?.active ? [...enemies, boss] : enemies;
}
