import {
  type Art,
  circle,
  ease,
  fade,
  hash,
  mix,
  noise,
  polygon,
  type SectorLook,
  shaded,
  strip,
} from '../toolkit/index.ts';
import { oval } from './flesh.ts';

const MURK = shaded(2560, 1080, 0.25, (u, v, add) => {
  const cloud = noise(u * 6, v * 3, 4, 6);
  add([8, 11, 10], 1);
  add([22, 36, 10], ease(0.3, 0.8, cloud) * (1.2 - 2 * Math.abs(v - 0.5)));
  return 1;
});

/** A far wall of comb in patches, with brood glowing in a few cells. */
const COMB = strip(1080, 30, (brush, tile) => {
  for (let row = 0; row < 13; row++) {
    const patch = ease(0.38, 0.62, noise(tile / 5, row / 4, 2, 6));
    if (patch === 0) continue;
    brush.isolated(() => {
      brush.context.translate(0, -92 * row - (tile % 2) * 46);
      brush.context.globalAlpha = patch;
      const isLit = hash(tile, row) > 0.86;
      const inner = isLit ? '#3c4416' : '#090d0a';
      brush.fill(polygon(6, 52), '#1c2410');
      brush.fill(polygon(6, 44), brush.gradient([0, -44, 0, 44], ['#070a08', inner]));
    });
  }
});

/** Strands of sinew from roof to floor. */
const strands = (tiles: number, girth: number, colour: string): Art =>
  strip(1080, tiles, (brush, tile) => {
    const lean = (hash(tile, girth) - 0.5) * 300;
    const [x, waist] = [120 * hash(tile, 2), girth * (0.9 + 0.3 * hash(tile, 3))];
    const down = `M${x - girth} -1080C${x + waist * 0.25} -760 ${x + lean + waist * 0.25} -320 ${x + lean - girth} 0`;
    const up = `h${2 * girth}C${x + lean + waist * 0.1} -320 ${x + waist * 0.1} -760 ${x + girth} -1080Z`;
    brush.fill(down + up, colour);
    brush.line(down, mix(colour, '#6a8a30', 0.14), 3);
    brush.line(
      `M${x} -900q${200 + lean / 2} 260 420-180M${x + lean} -160q-160-200-340 160`,
      colour,
      girth / 12,
    );
  });

const COCOONS = strip(520, 8, (brush, tile) => {
  const [x, y] = [200 * hash(tile, 1), -340 + 240 * hash(tile, 2)];
  const size = 22 + 18 * hash(tile, 3);
  brush.line(`M${x} -520V${y}`, '#141a10', 4);
  brush.fill(
    oval(x, y, size, size * 2),
    brush.gradient([0, y - size * 2, 0, y + size * 2], ['#10160e', '#2c3c16']),
  );
  brush.fill(circle(x, y + size * 0.6, size / 2), fade('#0a0f0a', 0.5));
  for (const band of [-1, -0.3, 0.4]) {
    brush.line(`M${x - size} ${y + band * size}q${size} ${size * 0.7} ${2 * size} 4`, '#0c110b', 3);
  }
});

export const BACKDROP: SectorLook['backdrop'] = [
  { art: MURK, x: 1280, y: 540, speed: 5 },
  { art: COMB, x: 0, y: 540, speed: 16 },
  { art: strands(6, 80, '#0f140e'), x: 0, y: 540, speed: 34 },
  { art: COCOONS, x: 0, y: 260, speed: 50 },
  { art: strands(3, 150, '#0c0b10'), x: 0, y: 540, speed: 72 },
];
