/** Angles are integers, clockwise on screen from "right", with this many to a full turn. */
export const TURN = 512;
const HALF = TURN / 2;
const QUARTER = TURN / 4;

const SCALE = 4096;

/** Sines of a quarter turn, times `SCALE`. Written out because engines round theirs differently. */
const SINES = [
  0, 50, 101, 151, 201, 251, 301, 351, 401, 451, 501, 551, 601, 651, 700, 750, 799, 848, 897, 946,
  995, 1044, 1092, 1141, 1189, 1237, 1285, 1332, 1380, 1427, 1474, 1521, 1567, 1614, 1660, 1706,
  1751, 1797, 1842, 1886, 1931, 1975, 2019, 2062, 2106, 2149, 2191, 2234, 2276, 2317, 2359, 2399,
  2440, 2480, 2520, 2559, 2598, 2637, 2675, 2713, 2751, 2788, 2824, 2861, 2896, 2932, 2967, 3001,
  3035, 3068, 3102, 3134, 3166, 3198, 3229, 3260, 3290, 3320, 3349, 3378, 3406, 3433, 3461, 3487,
  3513, 3539, 3564, 3588, 3612, 3636, 3659, 3681, 3703, 3724, 3745, 3765, 3784, 3803, 3822, 3839,
  3857, 3873, 3889, 3905, 3920, 3934, 3948, 3961, 3973, 3985, 3996, 4007, 4017, 4027, 4036, 4044,
  4052, 4059, 4065, 4071, 4076, 4081, 4085, 4088, 4091, 4093, 4095, 4096, 4096,
];

function sine(angle: number): number {
  const withinHalf = angle & (HALF - 1);
  const size = SINES[withinHalf > QUARTER ? HALF - withinHalf : withinHalf] ?? 0;
  return angle & HALF ? 0 - size : size;
}

/** How far right a move of `length` at `angle` goes. */
export function polarX(angle: number, length: number): number {
  return polarY(angle + QUARTER, length);
}

/** How far down a move of `length` at `angle` goes. */
export function polarY(angle: number, length: number): number {
  return ((sine(angle) * length) / SCALE) | 0;
}

/** The angle nearest to the direction `dx, dy`. */
export function angleOf(dx: number, dy: number): number {
  const acute = acuteAngleOf(Math.abs(dx), Math.abs(dy));
  const lower = dx < 0 ? HALF - acute : acute;
  return (dy < 0 ? TURN - lower : lower) % TURN;
}

function acuteAngleOf(dx: number, dy: number): number {
  let low = 0;
  let high = QUARTER;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (overshoot(middle, dx, dy) > 0) high = middle;
    else low = middle;
  }
  return overshoot(low, dx, dy) + overshoot(high, dx, dy) < 0 ? high : low;
}

/** A cross product: positive when `angle` is past the direction, and growing with the gap. */
function overshoot(angle: number, dx: number, dy: number): number {
  return sine(angle) * dx - sine(angle + QUARTER) * dy;
}
