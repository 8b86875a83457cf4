import { expect, test } from 'vitest';
import { SEATS } from '../../src/shooter/sim/index.ts';
import { dangerColour, rgb, seatColour } from '../../src/shooter/web/art/palette.ts';

/** Linear RGB as each kind of dichromat sees it (Machado, Oliveira and Fernandes, 2009). */
const SIGHT = {
  protanopia: [
    [0.152, 1.053, -0.205],
    [0.115, 0.786, 0.099],
    [-0.004, -0.048, 1.052],
  ],
  deuteranopia: [
    [0.367, 0.861, -0.228],
    [0.28, 0.673, 0.047],
    [-0.012, 0.043, 0.969],
  ],
  tritanopia: [
    [1.256, -0.077, -0.179],
    [-0.078, 0.931, 0.148],
    [0.005, 0.691, 0.304],
  ],
};
/** Linear RGB to XYZ, as shares of the white point. */
const XYZ = [
  [0.4339, 0.376, 0.19],
  [0.213, 0.715, 0.072],
  [0.018, 0.109, 0.873],
];

const times = (matrix, vector) =>
  matrix.map((row) =>
    Math.max(
      0,
      Math.min(
        1,
        row.reduce((sum, cell, at) => sum + cell * vector[at], 0),
      ),
    ),
  );

function lab(colour, sight) {
  const linear = [16, 8, 0].map((shift) => (((rgb(colour) >> shift) & 255) / 255) ** 2.2);
  const [x, y, z] = times(XYZ, times(sight, linear)).map(Math.cbrt);
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** The smallest CIE76 difference among the seats and enemy fire. */
function closestPair(colourBlind, sight) {
  const colours = [
    ...SEATS.map((seat) => seatColour(seat, colourBlind)),
    dangerColour(colourBlind),
  ];
  const seen = colours.map((colour) => lab(colour, sight));
  const gap = (a, b) => Math.hypot(...a.map((value, at) => value - b[at]));
  return Math.min(...seen.flatMap((a, at) => seen.slice(0, at).map((b) => gap(a, b))));
}

test.each(Object.keys(SIGHT))(
  'the colour-blind palette keeps seats and enemy fire apart under %s',
  (name) => {
    expect(closestPair(true, SIGHT[name])).toBeGreaterThan(30);
    expect(closestPair(true, SIGHT[name])).toBeGreaterThan(closestPair(false, SIGHT[name]));
  },
);
