/** The bits of a missile's `traits`. Its picture goes by them too. */
export const Trait = {
  /** An upgrade launched it, so it is not one of the gun's own shots. */
  extra: 1 << 0,
  bouncing: 1 << 1,
  piercing: 1 << 2,
  /** It will split in flight. */
  splitting: 1 << 3,
  /** It is what another shot split into. */
  shard: 1 << 4,
  /** It bursts on the first thing that it hurts. */
  shell: 1 << 5,
  bomb: 1 << 6,
  /** It does more damage until it is out of point-blank range. */
  hot: 1 << 7,
  /** Lightning may leap from what it hits. */
  charged: 1 << 8,
  /** It erases hostile shots. */
  erasing: 1 << 9,
  overcharged: 1 << 10,
  /** A hostile shot, sent back. */
  reflected: 1 << 11,
  /** A flame of the afterburner's trail. */
  ember: 1 << 12,
} as const;
