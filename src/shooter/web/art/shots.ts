import { type Art, circle, picture } from './brush.ts';
import { paintComet } from './effects.ts';
import { enamel, fade, GUNMETAL, INK, mix, STEEL, WHITE } from './palette.ts';

/** A pilot's shot, flying right, in a seat's colour and at a level from 0 to 3. */
type ShotLook = (colour: string, level: number) => Art;

/** A teardrop of plasma, with one more bow wave for each level. */
export const plasma: ShotLook = (colour, level) =>
  picture(100, 32 + level * 6, (brush) => {
    brush.context.translate(-16, 0);
    paintComet(brush, 32, 9 + level * 1.5, colour, 0.35);
    paintComet(brush, 29, 5 + level, colour);
    brush.glow(16, 0, 14 + level * 2, colour);
    brush.fill(`M29 0L17 ${-3 - level * 0.6}L-8 0L17 ${3 + level * 0.6}Z`, WHITE);
    for (let wave = 0; wave < level; wave++) {
      const tip = 36 - wave * 15;
      const span = 10 + level * 2 + wave * 2;
      const bow = `M${tip - 20} ${-span}Q${tip + 20} 0 ${tip - 20} ${span}Q${tip + 10} 0 ${tip - 20} ${-span}Z`;
      brush.fill(bow, fade(mix(colour, WHITE, 0.6 - wave * 0.25), 1 - wave * 0.2));
    }
  });

/** An arrowhead, with one more echo for each level. */
export const flechette: ShotLook = (colour, level) =>
  picture(76, 32, (brush) => {
    brush.glow(2, 0, 15, colour);
    for (let echo = 1; echo <= level; echo++) {
      const span = 10 - echo * 1.5;
      const chevron = `M${-8 - echo * 8} ${-span}l9 ${span}l-9 ${span}`;
      brush.line(chevron, fade(colour, 1 - echo * 0.2), 2.6);
    }
    brush.fill(`M16 0L-10 ${-10 - level}L-3 0L-10 ${10 + level}Z`, colour);
    brush.fill('M13 0L-3-5L1 0L-3 5Z', WHITE);
  });

/** A needle of light, which thickens and is then wound in one or two coils. */
export const needle: ShotLook = (colour, level) =>
  picture(150, 26, (brush) => {
    const blade = (thickness: number) => `M-74 0L-10 ${-thickness}H34L56 0L34 ${thickness}H-10Z`;
    brush.fill(blade(6 + level * 1.4), fade(colour, 0.2));
    brush.fill(blade(2.6 + level * 0.7), colour);
    brush.fill(blade(1 + level * 0.35), WHITE);
    for (const side of [1, -1].slice(0, Math.max(0, level - 1))) {
      brush.neon(`M-60 0q14 ${side * 18} 28 0t28 0t28 0t28 0`, colour, 1.2);
    }
  });

/** A finned rocket, which gains canards, boosters and a hot warhead. */
export const rocket: ShotLook = (colour, level) =>
  picture(48, 32, (brush) => {
    const paint = enamel(colour);
    brush.plates(`M-6-3L-16 ${-10 - level}H-21L-17-3Z`, paint);
    if (level >= 1) brush.plates('M10-3L3-9H0L2-3Z', paint);
    if (level >= 2) brush.plates('M-19-4V-8H-4L1-4Z', GUNMETAL);
    brush.plates('M-18 0V-3L-14-4.5H10V0Z', STEEL);
    brush.plates('M8 0V-4.5Q16-4.5 21 0Z', paint);
    if (level >= 3) brush.glow(14, 0, 10, WHITE);
  });

/** The Force pod's shot: a small star, like the one in its cage. */
export function starlet(colour: string): Art {
  return picture(64, 26, (brush) => {
    brush.glow(4, 0, 13, colour);
    brush.fill('M18 0Q6-2 4-12Q2-2-31 0Q2 2 4 12Q6 2 18 0Z', colour);
    brush.fill(circle(4, 0, 3.5), WHITE);
  });
}

/** A Bit's shot. */
export function dash(colour: string): Art {
  return picture(36, 14, (brush) => brush.neon('M-10 0H10', colour, 2.8));
}

/** The bow wave at the head of a wave cannon's beam. */
export const BEAM_HEAD = picture(96, 96, (brush) => {
  for (const [depth, opacity] of [
    [-10, 0.18],
    [30, 0.35],
    [72, 1],
  ] as const) {
    brush.fill(`M-46-46Q138 0-46 46Q${depth + 30} 0-46-46Z`, fade(WHITE, opacity));
  }
});

/** An enemy's shot. Here and on the orb, a dark edge keeps it visible against an explosion. */
export function enemyBolt(colour: string): Art {
  return picture(64, 40, (brush) => {
    brush.glow(0, 0, 20, colour);
    brush.fill('M0-7L-32 0L0 7Z', fade(colour, 0.55));
    const bolt = 'M13 0Q9-7.5 0-7.5Q-9-7-16 0Q-9 7 0 7.5Q9 7.5 13 0Z';
    brush.line(bolt, fade(INK, 0.7), 3.5);
    brush.fill(bolt, colour);
    brush.fill('M9 0Q6-4 1-4Q-4-4-9 0Q-4 4 1 4Q6 4 9 0Z', WHITE);
  });
}

/** An enemy's shot in swarm mode: no larger than its hitbox, and with no glow to blur the next. */
export function enemyPellet(colour: string): Art {
  return picture(24, 24, (brush) => {
    brush.fill(circle(0, 0, 10.5), fade(INK, 0.85));
    brush.fill(circle(0, 0, 8), colour);
    brush.fill(circle(0, 0, 4.4), WHITE);
  });
}

export function enemyOrb(colour: string): Art {
  return picture(56, 56, (brush) => {
    const spikes = 'M0-20L6-6L20 0L6 6L0 20L-6 6L-20 0L-6-6Z';
    brush.glow(0, 0, 28, colour);
    brush.line(spikes + circle(0, 0, 12), fade(INK, 0.7), 4);
    brush.fill(spikes, colour);
    brush.orb(0, 0, 12.5, [WHITE, WHITE, WHITE, colour, colour, mix(colour, INK, 0.25)]);
  });
}
