import {
  type Art,
  ease,
  fade,
  fades,
  hash,
  INK,
  mix,
  nebula,
  noise,
  paintTruss,
  type SectorLook,
  STRIP_WIDTH,
  shaded,
  strip,
} from '../toolkit/index.ts';

/** The rim of a world far below, with the dawn along it. */
const HORIZON = shaded(2600, 620, 0.4, (u, v, add) => {
  const depth = v - 0.3 - 1.9 * (u - 0.5) ** 2 * 1.6;
  const dawn = 1 - ease(0, 0.42, Math.abs(u - 0.42));
  if (depth < 0) {
    add([190, 130, 84], dawn * 0.8);
    add([50, 90, 130], 1 - dawn * 0.6);
    return Math.exp(depth * 17) * (0.25 + 0.5 * dawn) * ease(0, 0.1, v);
  }
  const cloud = noise(u * 22, Math.sqrt(depth) * 16, 4);
  add([9, 14, 26], 1);
  add([40, 56, 74], cloud * Math.exp(-depth * 4));
  add([150, 104, 66], dawn * Math.exp(-depth * 26) * (0.3 + cloud));
  return 1;
});

/** Sister ships in line ahead, each about `length` long. */
function fleet(height: number, ships: number, length: number, wall: string, edge: string): Art {
  return strip(height, ships, (brush, tile) => {
    const scale = (length / 200) * (0.6 + 0.4 * hash(tile, length));
    brush.context.translate(10, -20 * scale - (height - 70 * scale) * hash(tile, height));
    brush.context.scale(scale, scale);
    const top = 'M0 0L60-8H84V-13H122V-20H140V-34H156V-20H170V-11H196';
    brush.fill(`${top}V9H150l-8 7H84l-8-6L24 7Z`, wall);
    brush.line(top, edge, 1 / scale);
    brush.line('M148-34v-11M70-10l-14-4M100-15l-16-4', wall, 1.6);
    brush.fill(
      'M196-7h50v4h-50ZM196 1h50v4h-50Z',
      brush.gradient([196, 0, 246, 0], fades('#6fb4e8', [0.45, 0])),
    );
    for (let pane = 0; pane < 26; pane++) {
      if (hash(tile, pane) > 0.45)
        brush.fill(`M${62 + pane * 5} ${pane % 2 ? -3 : 2}h2.4v1h-2.4Z`, '#8a7450');
    }
  });
}

/** The far side of the ship's own deck: towers and great guns by turns. */
function works(height: number, tiles: number, wall: string, edge: string): Art {
  const span = STRIP_WIDTH / tiles;
  return strip(height, tiles, (brush, tile) => {
    const paint = brush.gradient([0, -height, 0, 0], [wall, mix(wall, INK, 0.55)]);
    const deck = -height * 0.26;
    const tiers = tile % 2 ? 1 : 3 + Math.floor(hash(tile, height) * 3);
    const rise = height * 0.12;
    if (tile % 2) {
      for (const x of [0.42, 0.5, 0.58]) {
        brush.line(
          `M${span * x} ${deck - rise * 0.7}l${-span * 0.36} ${-rise * 1.5}`,
          mix(wall, INK, 0.25),
          rise / 5,
        );
      }
    }
    for (let tier = tiers - 1; tier >= 0; tier--) {
      const left = span * (0.14 + tier * 0.09 + (tile % 2) * 0.16);
      const right = span * (0.88 - tier * 0.04 - hash(tile, tier) * 0.08);
      const top = deck - (tier + 1) * rise;
      const roof = `M${left} ${top + rise}L${left + rise * 0.6} ${top}H${right}`;
      if (tier === tiers - 1)
        brush.line(`M${right - 30} ${top}v${-rise}m-12 16h24m-18 12h12`, wall, 3);
      brush.fill(`${roof}v${rise + 1}Z`, paint);
      brush.line(roof, edge, 1.5);
      for (let x = left + rise; x < right - 14; x += 11) {
        const lit = hash(Math.round(x), tile * 7 + tier);
        if (lit > 0.4) brush.fill(`M${x} ${top + rise / 3}h7v3h-7Z`, fade('#e0b070', lit - 0.4));
      }
    }
    brush.fill(`M0 ${deck}h${span + 1}V0H0Z`, paint);
    brush.line(`M0 ${deck}h${span}`, edge, 1.5);
    paintTruss(brush, span, deck + 14, 20, fade(INK, 0.5), 3);
  });
}

export const BACKDROP: SectorLook['backdrop'] = [
  { art: nebula([16, 46, 70], [70, 44, 52], [10, 18, 32], 31), x: 1280, y: 540, speed: 2 },
  { art: HORIZON, x: 1200, y: 770, speed: 2, every: 2600 },
  { art: fleet(420, 7, 170, '#222f42', '#40546c'), x: 0, y: 290, speed: 9 },
  { art: fleet(380, 2, 620, '#1d293b', '#4a6280'), x: 300, y: 330, speed: 20 },
  { art: works(560, 6, '#27374c', '#435a76'), x: 0, y: 800, speed: 44 },
  { art: works(400, 4, '#1a2637', '#3a506a'), x: 500, y: 880, speed: 78 },
];
