import type { Formation } from '../model/ruleset.ts';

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

/** A cup, with its horns leading. */
export const claw: Formation = (member) => {
  const rank = member >> 1;
  return { behind: Math.max(0, 240 - 80 * rank), below: side(member) * (45 + 80 * rank) };
};

/** Rows of two, close enough for one beam to take both. */
export const column: Formation = (member) => ({
  behind: 80 * (member >> 1),
  below: side(member) * 28,
});

/** A leader, two on the flanks and one behind, over again. */
export const diamond: Formation = (member) => {
  const corner = member % 4;
  const onFlank = corner === 1 || corner === 2;
  return {
    behind: 240 * (member >> 2) + 75 * ((corner + 1) >> 1),
    below: onFlank ? side(member) * 75 : 0,
  };
};

/** A file that winds up and down. */
export const snake: Formation = (member) => ({
  behind: 70 * member,
  below: 80 * Math.abs(((member + 3) % 6) - 3),
});

/** Two slanted lines that close on the middle. */
export const funnel: Formation = (member) => {
  const rank = member >> 1;
  return { behind: 100 * rank, below: side(member) * (380 - 85 * rank) };
};

/** Ships of a fleet fly this far apart. */
const SPACING = 48;

/** A solid block, `rows` ships tall. */
export function block(rows: number): Formation {
  return (member) => ({
    behind: SPACING * ((member / rows) | 0),
    below: SPACING * (member % rows),
  });
}

/** Wedges of seven, one inside the next. */
export const arrowhead: Formation = (member) => {
  const row = (member % 7) - 3;
  return { behind: SPACING * (((member / 7) | 0) + Math.abs(row)), below: SPACING * row };
};

/** Two files that wind together. */
export const ribbon: Formation = (member) => ({
  behind: SPACING * (member >> 1),
  below: SPACING * (member & 1) + 24 * Math.abs(((member >> 1) % 16) - 8),
});
