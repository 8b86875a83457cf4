import { type Art, picture } from '../brush.ts';
import { ease, hash, noise } from '../noise.ts';
import { type AddLight, type Rgb, shaded, shadePixels } from '../pixels.ts';

const DEEP_INK: Rgb = [7, 10, 24];
export const HIGH_INK: Rgb = [13, 19, 48];

/** An opaque sky of two glowing gases, dust and far stars. Its left and right edges join. */
export function nebula(cool: Rgb, warm: Rgb, horizon: Rgb, seed: number): Art {
  const size = { width: 2560, height: 1080 };
  function shade(u: number, v: number, add: AddLight): number {
    const x = u * 6;
    const y = v * 3.2 + seed;
    const swirl = noise(x, y + 40, 3, 6) - 0.5;
    const gas = noise(x + swirl * 1.1, y + swirl * 0.9, 6, 6);
    const dust = ease(0.48, 0.66, noise(x - swirl, y * 1.4 + 80, 5, 6));
    const river =
      1 - ease(0, 0.62, Math.abs(v - 0.46 + 0.17 * Math.sin(u * Math.PI * 2) + swirl / 3));
    const density = ease(0.28, 0.85, gas) * river * (1 - 0.8 * dust);
    const heat = ease(-0.14, 0.16, swirl);
    add(DEEP_INK, 1 - v);
    add(horizon, v);
    add(cool, density * (1 - heat) + river * 0.1);
    add(warm, density * heat);
    add([60, 60, 70], density * density * density);
    return 1;
  }
  return picture(size.width, size.height, (brush) => {
    shadePixels(brush, size, 0.3, shade);
    for (let star = 0; star < 1100; star++) {
      const x = (hash(star, 5) - 0.5) * (size.width - 8);
      const y = (hash(star, 6) - 0.5) * size.height;
      brush.context.globalAlpha = 0.25 + 0.6 * hash(star, 7);
      brush.glow(x, y, 1.6 + 2 * hash(star, 8) ** 4, star % 5 ? '#bcd2ff' : '#ffd9c0');
    }
  });
}

/** A banded giant with a ring, lit from behind its upper left shoulder. */
export function ringedPlanet(surface: Rgb, air: Rgb): Art {
  const [width, height, radius] = [1040, 560, 240];
  return shaded(width, height, 1, (u, v, add) => {
    const x = ((u - 0.5) * width) / radius;
    const y = ((v - 0.5) * height) / radius;
    const along = x * 0.96 - y * 0.28;
    const across = x * 0.28 + y * 0.96;
    const distance = Math.sqrt(x * x + y * y);
    const globe = 1 - ease(0.995, 1.003, distance);
    const sunward = ease(-0.5, 1, -x * 0.75 - y * 0.66);
    const halo = (1 - globe) * (1 - ease(0.94, 1.13, distance)) ** 2 * (0.08 + 0.6 * sunward);
    const ring = ringOpacity(along, across) * (across > 0 ? 1 : 1 - globe);
    const opacity = ring + (1 - ring) * (globe + halo);
    if (opacity === 0) return 0;
    const behind = (1 - ring) / opacity;
    if (globe > 0) {
      const depth = Math.sqrt(Math.max(0, 1 - distance * distance));
      const day = ease(-0.15, 1, -x * 0.7 - y * 0.6 + depth * 0.22);
      const storm = noise(along * 3 + 8, across * 7 + 20, 4);
      const band = noise(along * 0.3 + 4, (across - depth * 0.2) * 7 + storm * 1.1 + 30, 3);
      add(HIGH_INK, globe * behind * (0.55 + band * 0.4));
      add(surface, globe * behind * (day + 0.05) * (0.25 + ease(0.25, 0.75, band) * 0.75));
      add(air, globe * behind * (1 - depth) ** 3 * (0.06 + sunward * 0.8));
    }
    add(air, halo * behind);
    add(air, (ring / opacity) * (0.62 - 0.42 * ease(-1.2, 1.1, along)));
    return opacity;
  });
}

function ringOpacity(along: number, across: number): number {
  const orbit = Math.sqrt(along * along + across * across * 22);
  const span = ease(1.3, 1.4, orbit) - ease(2, 2.1, orbit);
  if (span === 0) return 0;
  return span * ease(0.01, 0.04, Math.abs(orbit - 1.78)) * noise(orbit * 16, 3, 2) * 0.9;
}

/** 1 along the winding lines where `grain` crosses its middle, and 0 beyond `width` of them. */
function veins(grain: number, width: number): number {
  return 1 - ease(0, width, Math.abs(grain - 0.5));
}

/** A cracked moon, open to its molten core. */
export function brokenMoon(rock: Rgb, magma: Rgb): Art {
  return shaded(620, 620, 1, (u, v, add) => {
    const x = (u - 0.5) * 2.3;
    const y = (v - 0.5) * 2.3;
    const distance = Math.sqrt(x * x + y * y);
    if (distance > 1.15) return 0;
    const depth = Math.sqrt(Math.max(0, 1 - distance * distance));
    const across = (x * 4) / (1 + depth * 0.7) + 9;
    const down = (y * 4) / (1 + depth * 0.7) + 9;
    const crust = noise(across, down, 5);
    const wound = Math.hypot(x + 0.62, y - 0.42) + (crust - 0.5) * 0.75;
    const globe = 1 - ease(0.99, 1.002, distance + 0.07 * (1 - ease(0.3, 0.62, wound)));
    const heat = 1 - ease(0.35, 1.6, wound);
    const halo = (1 - globe) * (1 - ease(0.75, 1.15, distance)) ** 2 * (0.3 + heat * 0.7);
    const opacity = Math.min(1, globe + halo);
    if (opacity === 0) return 0;
    const relief = (crust - noise(across - 0.06, down - 0.06, 5)) * 4;
    const day = ease(-0.45, 1.1, x * 0.6 - y * 0.7 + relief);
    const cracks = veins(noise(across * 0.7, down * 0.7 + 30, 4), 0.006 + heat * 0.03);
    const lake = (1 - ease(0.58, 0.62, wound)) * (0.2 + veins(crust, 0.1) * 0.7);
    add(DEEP_INK, globe * 0.5);
    add(rock, globe * (0.12 + day * 0.7));
    add(magma, globe * Math.max(lake, cracks * heat * 0.75, heat ** 3 * 0.14) + 1 - globe);
    return opacity;
  });
}

/** A cooling star, crusted over, inside the shells of gas that it has thrown off. */
export function dyingStar(ember: Rgb, gas: Rgb): Art {
  return shaded(860, 860, 0.75, (u, v, add) => {
    const x = (u - 0.5) * 4.4;
    const y = (v - 0.5) * 4.4;
    const distance = Math.sqrt(x * x + y * y);
    if (distance > 2.2) return 0;
    if (distance < 1) {
      const bulge = 3.4 / (1 + Math.sqrt(1 - distance * distance));
      const cells = noise(x * bulge * 4 + 20, y * bulge * 4 + 20, 3);
      const crust = ease(0.38, 0.56, noise(x * bulge + 9, y * bulge + 9, 5));
      const surface = (0.35 + cells * 0.55) * (1 - crust * 0.85) + crust * veins(cells, 0.04) * 0.2;
      const limb = distance ** 14;
      add(ember, surface * (1 - limb) + limb * 1.15);
      return 1;
    }
    const wisp = noise(x * 2.2 + 9, y * 2.2 + 40, 4);
    const rays = noise((x / distance) * 7 + 9, (y / distance) * 7 + distance + 9, 3);
    const corona = Math.exp((1 - distance) * (11 - rays * 10));
    const shells =
      veins((distance + wisp * 0.5) / 3.5, 0.03) + veins((distance + wisp) / 4.7, 0.03);
    const haze = shells * ease(0.3, 0.7, rays) * 0.36 * (1 - corona);
    const share = corona / (corona + haze);
    add(ember, share * 1.15);
    add(gas, 1 - share);
    return (corona + haze) * (1 - ease(1.8, 2.2, distance));
  });
}
