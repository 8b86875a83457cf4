import type { Game, World } from '../game/game.ts';

export const MAX_KEYFRAME_BYTES = 1 << 20;

/** 32-bit FNV-1a. It catches accidents, and is no defence against a forger. */
export function checksum(bytes: Uint8Array): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ (bytes[at] ?? 0), 0x01000193);
  return hash >>> 0;
}

/** The checksum of the keyframe, so it covers exactly what a keyframe restores. */
export const hashOf = (game: Game, world: World): number =>
  game.hash?.(world) ?? checksum(game.encode(world));
