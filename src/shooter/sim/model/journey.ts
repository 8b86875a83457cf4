// What an expedition adds to the world. Lengths and times are in the same units as the rest.

/** A sector goes through these in order. The last boss of a lap leads to `victory` and not `rest`. */
export const Stage = { flight: 0, boss: 1, rest: 2, victory: 3, warp: 4 } as const;

/** The `sector` of the gate that ends the expedition. */
export const HOME = 255;

/** A sector, with the terms on which it is flown. Both are indexes into the content's tables. */
export interface Leg {
  readonly sector: number;
  readonly terms: number;
}

export interface Gate extends Leg {
  /** Its centre. */
  x: number;
  readonly y: number;
}

/** A formation, which pays a bonus if none of it gets away. */
export interface SquadCount {
  readonly id: number;
  readonly size: number;
  left: number;
}

/** A hostile beam. Its owner casts it afresh on each tick. */
export interface Ray {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly length: number;
  readonly width: number;
  /** False while it is only a warning. */
  readonly live: boolean;
}

/** What holds a boss's parts together. The parts themselves are among the world's enemies. */
export interface BossBody {
  /** The point that its parts are placed from. */
  x: number;
  y: number;
  age: number;
  /** Of its vital parts together. */
  health: number;
  maxHealth: number;
  /** These two are the boss's own, for its script. */
  state: number;
  timer: number;
}

export interface Journey {
  readonly difficulty: number;
  /** From 0. */
  lap: number;
  /** Laps finished. */
  wins: number;
  /** Every leg so far, the current one last. Replaced, never changed, so copies share it. */
  route: readonly Leg[];
  stage: number;
  /** Game time since the stage began. */
  clock: number;

  /** The sector's pieces in order, each as twice its index, plus 1 if it is upside down. Shared too. */
  pieces: readonly number[];
  /** How far the terrain has moved in this sector, and on the latest tick. */
  scroll: number;
  scrolled: number;
  /** A bit for each broken cell, by column. The columns wrap, so it holds two screens. */
  broken: number[];
  /** A bit for each of the sector's pieces whose locked doors are open. */
  unlocked: number;

  squads: SquadCount[];
  rays: Ray[];
  boss: BossBody | null;
  /** Creatures that no piece placed, such as a boss's parts, in this sector. */
  summoned: number;

  gates: Gate[];
  /** Game time until the votes for a gate are counted. */
  voteTime: number;
  /** The gate that won, or the one that was entered first until then. -1 before either. */
  chosen: number;
  /** Upgrades that each pilot has had the chance to take. */
  drafts: number;

  score: number;
  /** Kills and grazes since the crew last lost it. It sets the multiplier. */
  chain: number;
  /** Game time until the chain starts to drain. */
  chainGrace: number;
  /** Rescues that have paid in this sector. */
  rescues: number;
}

/** What a pilot flies. Replaced, never changed, so copies share it and its rules can be cached. */
export interface Build {
  readonly hull: number;
  /** In the order taken. */
  readonly upgrades: readonly number[];
}

/** Up to three upgrades in a column, which only their pilot can take. */
export interface Offer {
  readonly upgrades: readonly number[];
  /** The column's centre. */
  readonly x: number;
  age: number;
}

/** What the results judge a pilot by, beside the tally. */
export interface Feats {
  grazes: number;
  closeKills: number;
  formations: number;
  bossParts: number;
  bossDamage: number;
  damageTaken: number;
}

export interface Outfit {
  build: Build;
  /** A number for each upgrade of the build to keep, such as a cooldown. */
  meters: number[];
  /** How many of the journey's drafts this pilot has had. */
  drafted: number;
  offer: Offer | null;
  /** The gate that the pilot flew through, or -1. */
  vote: number;
  feats: Feats;
}

/** What an expedition's enemy has beyond any other. Its `kind` is an index into the content's species. */
export interface Brain {
  /** The formation that it belongs to, or `NO_ID`. */
  readonly squad: number;
  /** Its place in that formation, or in its boss's list of parts. */
  readonly member: number;
  /** It is a part of the boss. */
  readonly part: boolean;
  readonly maxHealth: number;
  /** -1 if it came from ahead, and 1 if from behind. */
  readonly heading: number;
  /** Where its centre started. */
  readonly homeX: number;
  readonly homeY: number;
  /** These two are the species' own, for its script. */
  state: number;
  timer: number;
  /** The angle that it points or fires at. */
  aim: number;
  /** Rises to 1000 as an attack nears, so that the picture can warn of it. */
  warning: number;
  /** Shots bounce off it for now. */
  armoured: boolean;
  /** Game time for which it cannot act. */
  stunned: number;
  /** A bit for each seat that has hurt it. They share the kill. */
  hitBy: number;
}
