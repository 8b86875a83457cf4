import { Brush, type Context } from './brush.ts';
import { enamel, GUNMETAL, INK, mix, STEEL, WHITE } from './palette.ts';

/** The box that `paintShip` fills. The ship's hitbox is centred in it. */
export const SHIP_ART = { width: 92, height: 60 } as const;

/** A hull's upper half as SVG paths around its centre, nose to the right, in painting order. */
interface Skin {
  readonly name: string;
  readonly machinery: string;
  readonly wing: string;
  readonly wingPaint: string;
  readonly body: string;
  readonly bodyPaint: string;
  readonly seams: string;
  readonly lights: string;
  /** Where the canopy starts and ends. */
  readonly canopy: readonly [number, number];
}

const SKINS = [
  {
    name: 'Dart',
    machinery: 'M-35 0V-5L-31-8H-12V0Z M-12-15H10L14-13.5L10-12H-12Z',
    wing: 'M10-5L-18-22L-33-24L-25-13L-27-5Z',
    wingPaint: 'M-10-17L-18-22L-33-24L-28-17Z',
    body: 'M41 0L22-5L2-8.5L-20-8L-29-4V0Z',
    bodyPaint: 'M-2 0L-8-4.5H-24L-27 0Z M41 0L30-3L28 0Z',
    seams: 'M-4-8L-9-5 M-14-8L-17-15 M-21-9L-24-15',
    lights: 'M2-10L-8-16',
    canopy: [1, 24],
  },
  {
    name: 'Kestrel',
    machinery: 'M-35 0V-5L-28-10L-10-11V0Z M-27-7L-37-16H-29L-18-8Z',
    wing: 'M-27-6L-20-18L-2-25L19-24L1-17L-3-6Z',
    wingPaint: 'M-9-22.3L-2-25L19-24L1-17L-5-17Z',
    body: 'M40 0L28-5L14-7L4-5.5L-8-9L-24-7L-30-3V0Z',
    bodyPaint: 'M24-5.5L11-13L13-6.8Z M2 0L-8-4L-26-2.5V0Z',
    seams: 'M-19-16L-8-14L-7-9 M-14-8V-4',
    lights: 'M-21-11L-17-17',
    canopy: [8, 31],
  },
  {
    name: 'Trident',
    machinery: 'M-35 0V-5H-26V-11H-33V-18H-8L2-8V0Z',
    wing: 'M39-12L14-19L-14-21L-28-18V-11L-8-9L12-12.5Z',
    wingPaint: 'M39-12L14-19L3-19.8L11-12.5Z M-12-21L-27-27L-24-19Z',
    body: 'M31 0L14-6L-10-8L-29-5V0Z',
    bodyPaint: 'M-8 0L-13-7.5L-20-6.5L-15 0Z',
    seams: 'M-4-20L1-11 M-18-20V-10',
    lights: 'M-14-15H-5 M14-10.5H27',
    canopy: [-3, 20],
  },
  {
    name: 'Manta',
    machinery: 'M-38 0L-34-4L-20-10H0V0Z M18-8H34L37-6.5L34-5H18Z',
    wing: 'M28-3C20-16-2-25-31-26C-19-19-16-12-24-3Z',
    wingPaint: 'M21-11C11-20-8-25-31-26L-25-22C-8-21 6-17 15-9Z',
    body: 'M38 0C30-6 12-10-4-8L-30-3V0Z',
    bodyPaint: 'M0 0L-7-4L-28-1.5V0Z',
    seams: 'M-2-17L-8-8 M-11-20L-15-7',
    lights: 'M-21-20Q-16-13-20-7',
    canopy: [4, 27],
  },
  {
    name: 'Bulwark',
    machinery: 'M-35 0V-6H-29V-10H-35V-19H4V-17H30V-13.5H4V0Z',
    wing: 'M15-12L9-21L-4-23H-24L-30-18V-9H10Z',
    wingPaint: 'M15-12L9-21L-4-23H-7L0-9H10Z',
    body: 'M37 0V-3L27-9L8-10L2-8H-24L-30-4V0Z',
    bodyPaint: 'M37 0V-3L30-7.2L28 0Z M-4 0V-4H-22L-25 0Z',
    seams: 'M-12-22V-10 M5-9V-4 M-8-8V-4 M-16-8V-4',
    lights: 'M-25-18H-17 M-25-13.5H-17',
    canopy: [4, 25],
  },
  {
    name: 'Halo',
    machinery: 'M-35 0V-4L-24-7L-17-19H-11L-9-6V0Z',
    wing: 'M19-12C8-29-26-30-35-9L-27-10C-19-21 2-21 19-12Z',
    wingPaint: 'M19-12C14-20 4-24-6-24.5L-7-18.3C2-18 11-16 19-12Z',
    body: 'M42 0L20-4L6-7.5H-8L-20-4L-30-4V0Z',
    bodyPaint: 'M42 0L24-3.3L21 0Z M-11 0L-13-4L-27-2V0Z',
    seams: 'M-17-23L-14-17 M-27-18L-22-14',
    lights: 'M-6-15Q4-14.5 11-11',
    canopy: [-7, 17],
  },
] as const satisfies readonly Skin[];

export const SKIN_NAMES: readonly string[] = SKINS.map((skin) => skin.name);

/** Paints a ship facing right, from the origin to `SHIP_ART`'s size. `colour` is `#rrggbb`. */
export function paintShip(context: Context, skin: number, colour: string): void {
  const brush = new Brush(context);
  const hull: Skin = SKINS[skin] ?? SKINS[0];
  const paint = enamel(colour);
  brush.isolated(() => {
    context.translate(SHIP_ART.width / 2, SHIP_ART.height / 2);
    brush.glow(-34, 0, 12, colour);
    brush.plates(hull.machinery, GUNMETAL);
    brush.plates(hull.wing, STEEL);
    brush.plates(hull.wingPaint, paint);
    brush.plates(hull.body, STEEL);
    brush.plates(hull.bodyPaint, paint);
    brush.seams(hull.seams);
    brush.neons(`${hull.lights} M-35 0V-3`, colour);
    paintCanopy(brush, hull.canopy, colour);
  });
}

function paintCanopy(brush: Brush, [back, front]: Skin['canopy'], colour: string): void {
  const widest = back + 7;
  const glass = `M${back} 0Q${back + 1}-4.5 ${widest}-4.5Q${front - 6}-4 ${front} 0
    Q${front - 6} 4 ${widest} 4.5Q${back + 1} 4.5 ${back} 0Z`;
  const tones = [mix(colour, INK, 0.55), INK, mix(colour, INK, 0.2)];
  brush.line(glass, INK, 1.4);
  brush.fill(glass, brush.gradient([0, -4.5, 0, 4.5], tones));
  brush.line(`M${back + 4}-2.2Q${widest + 2}-3.2 ${front - 8}-1.6`, WHITE, 1);
}
