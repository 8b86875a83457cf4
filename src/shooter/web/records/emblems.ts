/** Each emblem's colour and strokes, by wire value, drawn about the middle of a 64-unit plate. */
export const EMBLEMS: [colour: string, strokes: string][] = [
  ['#ff6b8f', 'M0-15L9 0V7L4 12H-4L-9 7V0ZM-4 3V5L-2 7'],
  ['#ff9d63', 'M-5-11H5L11-5V5L5 11H-5L-11 5V-5ZM0-16V-7M0 7V16M-16 0H-7M7 0H16M-1.5 0H1.5'],
  ['#ffc23e', 'M-11-5L0-14L11-5M-11 4L0-5L11 4M-11 13L0 4L11 13'],
  ['#d68bff', 'M-12-14L-7-8H7L12-14V3L6 7V13H-6V7L-12 3ZM-7-2L-3 1M7-2L3 1M0 9V13'],
  ['#6bff8f', 'M0 14L-13 1V-7L-9-11H-4L0-6L4-11H9L13-7V1ZM-8 0H-4L-2-2L1 4L3 0H8'],
  ['#ffe95e', 'M7-15L-6 2H2L-1 15L13-4H4ZM-14-7H-7M-16 0H-12M-14 8H-7'],
  ['#8df2ff', 'M-7-11H7L14-3L0 14L-14-3ZM-14-3H14M-5-3L0 13L5-3'],
  ['#c5d6ff', 'M0-16L2.5-10H9L4-6L6 0L0-4L-6 0L-4-6L-9-10H-2.5ZM-12 2L0 8L12 2M-12 9L0 15L12 9'],
  ['#5eb1ff', 'M0-15L12-10V3L8 10L0 15L-8 10L-12 3V-10ZM-5 0L-1 4L6-4'],
  [
    '#5effd8',
    'M0 14L-15-2M0 14L-6-12M0 14L6-12M0 14L15-2M-15 3V-2H-11M-9-8L-6-13L-2-9M9-8L6-13L2-9M15 3V-2H11',
  ],
];
