import type { Texture } from 'pixi.js';
import { clamp } from '../../../sim/math/units.ts';
import { LETTER_SPACING, label, POWER_UP_LOOKS } from '../../art/index.ts';
import type { Point } from '../interpolation.ts';
import { WIDTH } from '../render/screen.ts';
import { fadeOut, type Scene } from '../scene.ts';

const MAX_POPUPS = 24;
const POINTS_MS = 900;
const WORDS_MS = 1400;
const NEARBY = 200;
const LINE_HEIGHT = 44;
const TEXTS = [...'0123456789', 'REVIVED', ...POWER_UP_LOOKS.map((look) => look.label)];

interface Popup extends Point {
  /** A number's digits, or one whole label. */
  readonly glyphs: readonly Texture[];
  readonly tint: number;
  readonly size: number;
  readonly born: number;
  readonly ms: number;
}

/** Points and labels that rise from where they were won. */
export function createPopups({ atlas, layers, reducedMotion }: Scene, words: readonly string[]) {
  const textures = new Map([...TEXTS, ...words].map((text) => [text, atlas.add(label(text))]));
  const popups: Popup[] = [];

  function add(texts: readonly string[], popup: Omit<Popup, 'glyphs'>): void {
    const glyphs = texts.flatMap((text) => textures.get(text) ?? []);
    const margin = (texts.join('').length * LETTER_SPACING * popup.size) / 2 + 10;
    popups.push({ ...popup, glyphs, x: clamp(popup.x, margin, WIDTH - margin) });
    if (popups.length > MAX_POPUPS) popups.shift();
  }

  return {
    score({ x, y }: Point, points: number, tint: number, size: number, now: number): void {
      if (points > 0) add([...String(points)], { x, y, tint, size, born: now, ms: POINTS_MS });
    },
    say({ x, y }: Point, text: string, tint: number, size: number, now: number): void {
      // A label that would cover a recent one goes above it.
      const recent = popups.filter(
        (other) =>
          other.ms === WORDS_MS &&
          now - other.born < WORDS_MS &&
          Math.hypot(other.x - x, other.y - y) < NEARBY,
      );
      add([text], {
        x,
        y: y - 44 - recent.length * LINE_HEIGHT,
        tint,
        size,
        born: now,
        ms: WORDS_MS,
      });
    },
    draw(now: number): void {
      for (const { x, y, glyphs, tint, size, born, ms } of popups) {
        const left = fadeOut(born, now, ms);
        if (left === 0) continue;
        const spring = reducedMotion ? 0 : left ** 3;
        const scale = size * (1 + 0.5 * spring ** 3);
        for (const [place, glyph] of glyphs.entries()) {
          const offset = (place - (glyphs.length - 1) / 2) * LETTER_SPACING * scale;
          layers.labels
            .put(glyph, x + offset, Math.max(20, y - 92 + 40 * spring), scale)
            .shade(Math.min(1, left * 3), tint);
        }
      }
    },
  };
}
