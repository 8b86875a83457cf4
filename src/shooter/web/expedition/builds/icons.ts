/**
 * An SVG path to stroke, with round caps and joins and no fill, in a square of `ICON_SIZE` from the
 * origin. It suits both a `<path>` and a `Path2D`.
 */
export interface Icon {
  readonly path: string;
  readonly colour: string;
}

export const ICON_SIZE = 24;
export const ICON_STROKE = 1.8;

const ring = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** One colour for each family of upgrades. None is near the red of hostile fire. */
const family =
  (colour: string) =>
  (path: string): Icon => ({ path, colour });
const gun = family('#5fe3ff');
const impact = family('#ffe566');
const cannon = family('#b9a0ff');
const pod = family('#4ff0c8');
const flight = family('#c2f56a');
const defence = family('#8fb8ff');
const crew = family('#7dffa0');

/** By the upgrade's id. */
export const ICONS: Readonly<Record<string, Icon>> = {
  ricochet: gun('M2 7L10 19L20 5M15 5.5L20 5L21 10M4 22H16'),
  lance: gun('M2 12H22M18 8L22 12L18 16M8 4Q5.5 12 8 20M14 4Q11.5 12 14 20'),
  splitter: gun('M2 12H22M9 12L19 4M9 12L19 20M15 3.5L19 4L18.5 8M15 20.5L19 20L18.5 16'),
  seekers: gun(`${ring(16, 8, 4.5)}M16 1.5V5M22.5 8H19M3 21Q3 12 16 8M3 21L7.5 19`),
  'tail-gun': gun('M22 12L12 6L14.5 12L12 18ZM9 9H2M9 15H2M4.5 6.5L2 9M4.5 17.5L2 15'),
  bombs: gun('M12 19C5 15 8 9 12 7C16 9 19 15 12 19ZM12 7L8 2V5.5M12 7L16 2V5.5M3 22H21'),
  'chain-lightning': impact(`M15 2L7 13H12L9 22L17 10H12Z${ring(4, 5, 1.6)}${ring(20, 19, 1.6)}`),
  flak: impact(
    `${ring(12, 12, 3)}M12 2V6M12 18V22M2 12H6M18 12H22M5.5 5.5L7.5 7.5M16.5 16.5L18.5 18.5M5.5 18.5L7.5 16.5M16.5 7.5L18.5 5.5`,
  ),
  'point-blank': impact('M2 7L7 12L2 17M8 7L13 12L8 17M17 3V21M20 8L22 6M20 12H22.5M20 16L22 18'),
  volatile: impact(
    'M12 2L14.5 8L21 5L17.5 11.5L22 16L15.5 16L13 22L10 16.5L3 19L6.5 13L2 8L9 8.5Z',
  ),
  stun: impact('M12 2L20.5 7V17L12 22L3.5 17V7ZM9.5 8.5V15.5M14.5 8.5V15.5'),
  eraser: cannon(`M2 7H9Q13 2.5 18 6L11 12L18 18Q13 21.5 9 17H2${ring(20.5, 12, 1.6)}`),
  'quick-charge': cannon(
    `${ring(14, 13.5, 7.5)}M14 13.5L17.5 9.5M11.5 2.5H16.5M1.5 10H3.5M1.5 17H3.5`,
  ),
  overcharge: cannon('M2 9H11M2 15H11M2 12H15M10 3Q19 12 10 21M15 2Q28 12 15 22'),
  capacitor: cannon('M2 7H19V17H2ZM22 10V14M6 10V14M10.5 10V14M15 10V14'),
  mirror: pod('M4 2V22M7 4V20M21 4L10 12L21 20M16 20.5L21 20L20 15.5'),
  magnet: pod('M4 3V13A8 8 0 0 0 20 13V3H15V13A3 3 0 0 1 9 13V3ZM4 7.5H9M15 7.5H20'),
  storm: pod('M6.5 14A4 4 0 0 1 6.5 6A6 6 0 0 1 17.5 6A4 4 0 0 1 17.5 14M13 10L9.5 16H14.5L11 22'),
  wrecker: pod(
    `${ring(15, 15, 5.5)}M2 2L5 5M7.5 7.5L11 11M15 9.5V6.5M20.5 15H23M15 20.5V23M9.5 15H6.5`,
  ),
  bits: pod(
    `${ring(12, 4, 2.5)}${ring(12, 20, 2.5)}M16 12L9 9V15ZM18 6A8.5 8.5 0 0 1 20 15M6 18A8.5 8.5 0 0 1 4 9`,
  ),
  afterburner: flight(
    'M22 7V17L17 15V9ZM14 7.5Q8 5 4 6.5L7 9L1.5 12L7 15L4 17.5Q8 19 14 16.5M14 12H10',
  ),
  siege: flight(
    `${ring(12, 4.5, 2.5)}M12 7V22M8 10.5H16M3.5 14Q4.5 21 12 22Q19.5 21 20.5 14L17.5 16M3.5 14L6.5 16`,
  ),
  adrenaline: flight('M1.5 13H6L9 4L14 21L17 10L18.5 13H22.5'),
  siphon: flight('M12 2C9 7 5 10.5 5 15A7 7 0 0 0 19 15C19 10.5 15 7 12 2ZM12 11.5V17.5M9 14.5H15'),
  stasis: flight('M5 2H19M5 22H19M7 2C7 12 17 12 17 22M17 2C17 12 7 12 7 22M11 18.5H13'),
  aegis: defence('M12 2L20.5 5V12Q20 19 12 22Q4 19 3.5 12V5ZM12 6.5V17.5'),
  nova: defence(`${ring(12, 12, 10)}M12 5Q13 11 19 12Q13 13 12 19Q11 13 5 12Q11 11 12 5Z`),
  phoenix: defence(
    'M12 22L9 15Q2 13 2 4Q6 10 10.5 9.5L12 4L13.5 9.5Q18 10 22 4Q22 13 15 15ZM12 12.5V16',
  ),
  tether: crew(`${ring(5, 19, 3)}${ring(19, 5, 3)}M7.5 16.5L9 10.5L15 13.5L16.5 7.5`),
  'repair-aura': crew(
    'M10 6H14V10H18V14H14V18H10V14H6V10H10ZM2 8A11 11 0 0 1 8 2M16 2A11 11 0 0 1 22 8M22 16A11 11 0 0 1 16 22M8 22A11 11 0 0 1 2 16',
  ),
  rally: crew('M5 22V2M5 3.5H21L16.5 8.5L21 13.5H5'),
};

const UNKNOWN: Icon = { path: ring(12, 12, 8), colour: '#ffffff' };

export const iconOf = (id: string): Icon => ICONS[id] ?? UNKNOWN;
