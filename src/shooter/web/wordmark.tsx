const E = 'M0 10L10 0H56L48 13H15V23H44L37 36H15V47H54V60H0Z';
const D = 'M0 0H42L58 16V44L42 60H0ZM15 13V47H35L43 39V21L35 13Z';
const G = 'M14 0H58L50 13H20L15 18V42L20 47H43V37H28L35 25H58V60H14L0 46V14Z';
const I = 'M0 0H15V60H0Z';
const N = 'M0 0H15L43 35V0H58V60H43L15 25V60H0Z';
/** Its last stroke rises and sweeps over the rest of the word as a wing. */
const W = 'M0 0H16L23 38L36 10H48L55 38L76-26H290L250-18L88-12L62 60L49 82L42 38L26 60L13 82Z';

const row = (letters: [string, number][]) =>
  letters.map(([d, x]) => <path key={x} d={d} transform={`translate(${x})`} />);

const EDGE: [string, number][] = [
  [E, 0],
  [D, 61],
  [G, 126],
  [E, 191],
];
const WING: [string, number][] = [
  [W, 252],
  [I, 343],
  [N, 366],
  [G, 431],
];

export function Wordmark() {
  return (
    <svg class="wordmark" viewBox="-50 -44 604 134" role="img" aria-label="Edgewing">
      <linearGradient id="steel" x2="0" y2="60" gradientUnits="userSpaceOnUse">
        <stop stop-color="#fff" />
        <stop offset=".5" stop-color="#d3e0fa" />
        <stop offset=".5" stop-color="#8496c6" />
        <stop offset="1" stop-color="#e6eeff" />
      </linearGradient>
      <linearGradient id="neon" x2="0" y2="60" gradientUnits="userSpaceOnUse">
        <stop stop-color="#b5f7ff" />
        <stop offset=".5" stop-color="#3ee6ff" />
        <stop offset=".5" stop-color="#1496dc" />
        <stop offset="1" stop-color="#4fe9ff" />
      </linearGradient>
      <g transform="skewX(-14)" fill-rule="evenodd">
        <g transform="translate(4 5)" fill="#1a2a6b">
          {row([...EDGE, ...WING])}
        </g>
        <g fill="url(#steel)">{row(EDGE)}</g>
        <g fill="url(#neon)">{row(WING)}</g>
        <path d="M246 71V79L20 75L-30 71Z" fill="#ff3d71" />
        <path d="M331-32L334-40H440L470-32Z" fill="#3ee6ff" opacity=".45" />
        <path d="M326 71H440V75H324ZM448 71H464V75H448ZM472 71H480V75H472Z" fill="#3ee6ff" />
      </g>
    </svg>
  );
}
