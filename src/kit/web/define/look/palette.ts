// A readable palette from a game's two colours, whether its background is dark or light.
type Rgb = readonly number[];

const BLACK = '#000000';
const WHITE = '#ffffff';
const DEFAULTS = { accent: '#7aa2ff', background: '#12141c' };
/** WCAG's least for small text. */
const LEGIBLE = 4.5;
/** Enough that dimmed and coloured text on a raised surface can still be legible. */
const HEADROOM = 12;

const toRgb = (hex: string): Rgb =>
  [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

function mix(from: string, to: string, share: number): string {
  const target = toRgb(to);
  const parts = toRgb(from).map((part, at) =>
    Math.round(part + ((target[at] ?? 0) - part) * share),
  );
  return `#${parts.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

function luminance(hex: string): number {
  const [red = 0, green = 0, blue = 0] = toRgb(hex).map((part) =>
    part <= 10 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** Moves `colour` towards `pole`, just far enough to stand out from `against` by `least`. */
function standOut(colour: string, pole: string, against: string, least: number): string {
  for (let share = 0; share < 1; share += 0.02) {
    const moved = mix(colour, pole, share);
    if (contrast(moved, against) >= least) return moved;
  }
  return pole;
}

const takesWhite = (colour: string): boolean => contrast(colour, WHITE) > contrast(colour, BLACK);

export function paletteOf(given: { accent?: string; background?: string } = {}) {
  const { accent = DEFAULTS.accent, background = DEFAULTS.background } = given;
  const dark = takesWhite(background);
  const [front, back] = dark ? [WHITE, BLACK] : [BLACK, WHITE];
  const ink = standOut(background, back, front, HEADROOM);
  const shade = (share: number) => mix(ink, front, share);
  const raised = shade(dark ? 0.1 : 0.05);
  const legible = (colour: string) => standOut(colour, front, raised, LEGIBLE);
  /** The custom properties of ui/base.css. */
  const tokens = {
    void: dark ? mix(ink, BLACK, 0.35) : shade(0.06),
    ink,
    well: dark ? shade(0.02) : mix(ink, WHITE, 0.3),
    deep: dark ? shade(0.05) : mix(ink, WHITE, 0.65),
    raised,
    rule: shade(0.12),
    edge: shade(0.18),
    outline: shade(0.3),
    text: shade(0.92),
    dim: legible(shade(0.64)),
    brand: accent,
    'on-brand': takesWhite(accent) ? WHITE : BLACK,
    // An accent that is close to the background still needs an outline.
    'primary-rim': standOut(accent, front, ink, 2),
    accent: legible(accent),
    gold: legible(dark ? '#ffc23e' : '#d98a00'),
    go: legible('#3ed67f'),
    danger: legible('#ff3d5a'),
    field: background,
  };
  return { dark, tokens, legible };
}
