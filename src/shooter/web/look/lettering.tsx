const RING = 'M1.5 0H4.5L6 1.5V6.5L4.5 8H1.5L0 6.5V1.5Z';
const BOWL = 'M0 8V0H4.5L6 1.5V3.3L4.5 4.8H0';

/** One pen's strokes for each character, in a cell 6 wide and 8 tall. */
const GLYPHS: Record<string, string> = {
  A: 'M0 8V2L2 0H4L6 2V8M0 5H6',
  B: 'M0 0H4.5L5.7 1.2V2.8L4.5 4L6 5.2V6.7L4.7 8H0ZM0 4H4.5',
  C: 'M6 0H1.5L0 1.5V6.5L1.5 8H6',
  D: 'M0 0H4L6 2V6L4 8H0Z',
  E: 'M6 0H0V8H6M0 4H4.5',
  F: 'M6 0H0V8M0 4H4.5',
  G: 'M6 0H1.5L0 1.5V6.5L1.5 8H6V4.2H3.4',
  H: 'M0 0V8M6 0V8M0 4H6',
  I: 'M1 0H5M3 0V8M1 8H5',
  J: 'M3 0H6V6.5L4.5 8H1.5L0 6.5',
  K: 'M0 0V8M6 0V1L3 4L6 7V8M0 4H3',
  L: 'M0 0V8H6',
  M: 'M0 8V0H.4L3 4L5.6 0H6V8',
  N: 'M0 8V0H.5L5.5 8H6V0',
  O: RING,
  P: BOWL,
  Q: `${RING}M3.6 5.6L6 8`,
  R: `${BOWL}M3.4 4.8L6 7.4V8`,
  S: 'M5.6 0H1.5L0 1.5V2.8L1.2 4H4.8L6 5.2V6.5L4.5 8H0',
  T: 'M0 0H6M3 0V8',
  U: 'M0 0V6.5L1.5 8H4.5L6 6.5V0',
  V: 'M0 0V3L2.7 8H3.3L6 3V0',
  W: 'M0 0V8H.4L3 4L5.6 8H6V0',
  X: 'M0 0V.8L6 7.2V8M6 0V.8L0 7.2V8',
  Y: 'M0 0V1.5L3 4.5L6 1.5V0M3 4.5V8',
  Z: 'M0 0H6V1L0 7V8H6',
  0: RING,
  1: 'M1 1.5L2.5 0H3.4V8M.8 8H5.8',
  2: 'M.3 0H4.5L6 1.5V2.8L4.8 4H1.5L0 5.5V8H6',
  3: 'M0 0H4.5L6 1.5V2.8L4.8 4L6 5.2V6.5L4.5 8H0M2 4H4.8',
  4: 'M0 0V3.8L1.4 5.2H6M6 0V8',
  5: 'M6 0H0V3.6H4.5L6 5.1V6.5L4.5 8H0',
  6: 'M5 0H1.5L0 1.5V6.5L1.5 8H4.5L6 6.5V5.1L4.5 3.6H0',
  7: 'M0 0H6V1.5L2.5 6V8',
  8: 'M1.3 0H4.7L6 1.3V2.8L4.8 4L6 5.2V6.7L4.7 8H1.3L0 6.7V5.2L1.2 4L0 2.8V1.3ZM1.2 4H4.8',
  9: 'M1 8H4.5L6 6.5V1.5L4.5 0H1.5L0 1.5V2.9L1.5 4.4H6',
  ',': 'M.2 7.6L0 9',
  '.': 'M0 7.9V8',
  ':': 'M0 2.4V2.5M0 6.4V6.5',
  '?': 'M0 1.5L1.5 0H4.5L6 1.5V3L3 4.8V5.2M3 7.9V8',
  '-': 'M1 4.3H5',
  "'": 'M.2 0L0 1.6',
  '+': 'M3 1.8V6.8M.5 4.3H5.5',
  '%': 'M6 0L0 8M.4 .6V1.6M5.6 6.4V7.4',
  '×': 'M1 3.6L5 7.6M5 3.6L1 7.6',
};
const NARROW = ",.:'";

function Word({ word }: { word: string }) {
  let width = 0;
  const strokes = [...word].map((character) => {
    const x = width;
    width += NARROW.includes(character) ? 3 : 8.8;
    return <path key={x} d={GLYPHS[character]} transform={`translate(${x})`} />;
  });
  return (
    <svg viewBox={`-1 -1 ${width + 0.8} 10`} aria-hidden="true">
      <g transform="translate(1.4) skewX(-10)">{strokes}</g>
    </svg>
  );
}

/** The game's own capitals and digits. For our words only: a name may be in any script. */
export function Lettering({ text }: { text: string }) {
  const words = text.toUpperCase().split(' ');
  return (
    <>
      <span class="unseen">{text}</span>
      {words.map((word, place) => (
        <Word key={place} word={word} />
      ))}
    </>
  );
}
