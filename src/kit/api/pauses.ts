/** How often, and for how long in all, a ranked match of a challenge may stand still. */
export const PAUSE_ALLOWANCE = { count: 5, seconds: 120 } as const;
