export const SKILL_NAMES = ['beginner', 'middling', 'good'] as const;
export type SkillName = (typeof SKILL_NAMES)[number];

/** The ways in which a person falls short. Times are in ticks of 50 ms, and lengths in pixels. */
export interface Skill {
  /** From seeing something to the keys changing. */
  readonly reaction: number;
  /** Between one look at the field and the next. */
  readonly glance: number;
  /** How far past its reaction a pilot follows the paths of things. */
  readonly foresight: number;
  /** How many threats a pilot keeps in mind, the most pressing first. */
  readonly attention: number;
  /** The percentage of threats that a glance misses. */
  readonly oversight: number;
  /** A position is misjudged by up to this much. */
  readonly blur: number;
  /** How far a pilot goes out of their way for a power-up. */
  readonly greed: number;
  /** The percentage of glances on which a pilot is looking elsewhere, and just keeps their keys. */
  readonly lapses: number;
  /** The percentage of a moving target's travel that a pilot allows for. */
  readonly lead: number;
  readonly switchesWeapon: boolean;
  readonly usesCannon: boolean;
}

export const SKILLS: Record<SkillName, Skill> = {
  beginner: {
    reaction: 8,
    glance: 6,
    foresight: 8,
    attention: 2,
    oversight: 40,
    blur: 45,
    greed: 400,
    lapses: 35,
    lead: 0,
    switchesWeapon: false,
    usesCannon: false,
  },
  middling: {
    reaction: 6,
    glance: 5,
    foresight: 12,
    attention: 4,
    oversight: 20,
    blur: 25,
    greed: 900,
    lapses: 15,
    lead: 40,
    switchesWeapon: true,
    usesCannon: false,
  },
  good: {
    reaction: 4,
    glance: 4,
    foresight: 16,
    attention: 8,
    oversight: 5,
    blur: 10,
    greed: 1400,
    lapses: 3,
    lead: 70,
    switchesWeapon: true,
    usesCannon: true,
  },
};
