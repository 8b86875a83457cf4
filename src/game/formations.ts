import type { Formation } from './ruleset.ts';

/** Members take turns above and below the squad's point. */
const side = (member: number) => (member % 2 === 0 ? -1 : 1);

/** Nose to tail. */
export const file: Formation = (member) => ({ behind: 110 * member, below: 0 });

/** Abreast. */
export const wall: Formation = (member) => ({
  behind: 0,
  below: side(member) * (60 + 120 * (member >> 1)),
});

/** A leader, with wings swept back. */
export const wedge: Formation = (member) => {
  const rank = (member + 1) >> 1;
  return { behind: 80 * rank, below: side(member) * 65 * rank };
};

/** A slanted line. */
export const echelon: Formation = (member) => ({ behind: 90 * member, below: 70 * member });

/** Two files, far apart. */
export const pincer: Formation = (member) => ({
  behind: 120 * (member >> 1),
  below: side(member) * 240,
});
