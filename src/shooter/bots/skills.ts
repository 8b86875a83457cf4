export const SKILL_NAMES = ['beginner', 'middling', 'good'] as const;
export type SkillName = (typeof SKILL_NAMES)[number];

/** A bot's human limits. Times are in ticks of 50 ms, and lengths in pixels. */
export interface Skill {
  /** From seeing something to the keys changing. */
  readonly reaction: number;
  /** Between decisions. */
  readonly interval: number;
  /** How far past its reaction a pilot predicts movement. */
  readonly lookahead: number;
  /** How many threats a pilot tracks, nearest first. */
  readonly maxThreats: number;
  /** The percentage of threats that a decision overlooks. */
  readonly missPercent: number;
  /** A position is misjudged by up to this much. */
  readonly blur: number;
  /** How far a pilot goes out of their way for a power-up. */
  readonly pickupRange: number;
  /** The percentage of decisions that are skipped, with the same keys held. */
  readonly idlePercent: number;
  /** The percentage of a moving target's travel that a pilot allows for. */
  readonly lead: number;
  readonly switchesWeapon: boolean;
  readonly usesCannon: boolean;
}

export const SKILLS: Record<SkillName, Skill> = {
  beginner: {
    reaction: 8,
    interval: 6,
    lookahead: 8,
    maxThreats: 2,
    missPercent: 40,
    blur: 45,
    pickupRange: 400,
    idlePercent: 35,
    lead: 0,
    switchesWeapon: false,
    usesCannon: false,
  },
  middling: {
    reaction: 6,
    interval: 5,
    lookahead: 12,
    maxThreats: 4,
    missPercent: 20,
    blur: 25,
    pickupRange: 900,
    idlePercent: 15,
    lead: 40,
    switchesWeapon: true,
    usesCannon: false,
  },
  good: {
    reaction: 4,
    interval: 4,
    lookahead: 16,
    maxThreats: 8,
    missPercent: 5,
    blur: 10,
    pickupRange: 1400,
    idlePercent: 3,
    lead: 70,
    switchesWeapon: true,
    usesCannon: true,
  },
};
