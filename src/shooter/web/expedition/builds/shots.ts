// Marks on a pilot's shots, by trait. They are drawn round the gun's own picture of each shot.
import type { Frame } from '../../../client/frame.ts';
import { type Missile, PIXEL, ShotKind } from '../../../sim/index.ts';
import { ERASER_REACH } from '../../../sim/rulesets/expedition/upgrades/cannon.ts';
import { Trait } from '../../../sim/rulesets/expedition/upgrades/traits.ts';
import { enamel, GUNMETAL, picture, STEEL, WHITE } from '../../art/index.ts';
import { eachBetween, type Point, towards } from '../../playfield/interpolation.ts';
import { tintOf } from '../../playfield/render/layer.ts';
import { fireOpacity, type Scene } from '../../playfield/scene.ts';
import { iconOf } from './icons.ts';
import { dim, type Ink, type Strokes } from './strokes.ts';

const outline = (width: number, height: number, path: string) =>
  picture(width, height, (brush) => brush.neons(path, WHITE, 1.4));

/** Outlines, flying right. Hostile fire is round and solid, so these are angular and hollow. */
const OUTLINES = [
  { trait: Trait.bouncing, art: outline(44, 36, 'M-14 0L0-11L14 0'), ahead: 0 },
  { trait: Trait.piercing, art: outline(56, 24, 'M-20-5L22 0'), ahead: 30 },
  { trait: Trait.splitting, art: outline(40, 44, 'M-12-5L12-15'), ahead: 6 },
  { trait: Trait.shell, art: outline(64, 48, 'M24 0L11-16H-13L-23-7V0M-4-16V0'), ahead: 0 },
  { trait: Trait.reflected, art: outline(36, 56, 'M10 0L-8-21'), ahead: 26 },
];

const bomb = (colour: string) =>
  picture(52, 36, (brush) => {
    brush.plates('M-6-4L-17-14H-23L-19 0H-6Z', enamel(colour));
    brush.plates('M-14 0V-5L-6-10H10V0Z', GUNMETAL);
    brush.plates('M8 0V-10Q20-9 23 0Z', STEEL);
    brush.neons('M1-8V0', colour);
  });

export function createShotMarks(scene: Scene, strokes: Strokes) {
  const { atlas, layers, perSeat, seatTint } = scene;
  const outlines = OUTLINES.map((each) => ({ ...each, texture: atlas.add(each.art) }));
  const bombs = perSeat((colour) => atlas.add(bomb(colour)));
  const [spark, cannon] = [tintOf(iconOf('flak').colour), tintOf(iconOf('eraser').colour)];

  /** Jaws as wide as the beam's reach, which close and open. */
  function drawJaws(beam: Missile, at: Point, ink: Ink, now: number): void {
    const reach = (beam.height / 2 + ERASER_REACH) / PIXEL;
    const front = at.x + beam.width / PIXEL / 2;
    const bite = 0.75 + 0.2 * Math.cos(strokes.clock(now) / 45);
    for (const side of [-1, 1]) {
      const hinge = { x: front - 150, y: at.y + side * 14 };
      const knuckle = { x: front - 10, y: at.y + side * reach };
      strokes.neon(hinge, knuckle, 2.4, ink);
      strokes.neon(knuckle, { x: front + 70, y: at.y + side * reach * bite * 0.7 }, 2.4, ink);
    }
  }

  function drawBeamMarks(beam: Missile, at: Point, opacity: number, now: number): void {
    const ink = { tint: cannon, opacity };
    if (beam.traits & Trait.erasing) drawJaws(beam, at, ink, now);
    if (!(beam.traits & Trait.overcharged)) return;
    const radius = beam.height / PIXEL / 2 + 26;
    const head = { x: at.x + beam.width / PIXEL / 2 - radius / 2, y: at.y };
    strokes.glow(head, radius * 2, dim(ink, 0.7));
    strokes.ring(
      head,
      radius,
      { count: 8, fill: 0.7, width: 5, turn: strokes.clock(now) / 90 },
      ink,
    );
  }

  function drawMarks(missile: Missile, at: Point, ink: Ink, now: number): void {
    const { traits, seat } = missile;
    const heading = Math.atan2(missile.dy, missile.dx);
    const along = (distance: number) => towards(at, heading, distance);
    const bombTexture = traits & Trait.bomb && bombs[seat - 1];
    if (bombTexture) {
      strokes.streak(along(-80), at, 16, ink);
      layers.ships.put(bombTexture, at.x, at.y).turn(heading).shade(Math.sqrt(ink.opacity));
    } else if (traits & Trait.ember) {
      strokes.streak(along(90), along(-26), 22, dim(ink, 0.7));
      strokes.glow(at, 52, dim(ink, 0.4));
    } else if (traits & Trait.shard) {
      strokes.streak(along(-56), along(8), 8, dim(ink, 0.7));
    } else {
      if (traits & Trait.hot) strokes.glow(at, 40, { tint: spark, opacity: 0.55 * ink.opacity });
      for (const { trait, texture, ahead } of outlines) {
        if (!(traits & trait)) continue;
        const { x, y } = along(ahead);
        layers.underglow
          .put(texture, x, y)
          .turn(heading)
          .shade(0.8 * ink.opacity, ink.tint);
      }
      if (traits & Trait.charged && missile.id % 2 === 0) {
        strokes.arc(along(-58), along(-14), 9, 1, { tint: spark, opacity: ink.opacity * 0.7 }, now);
      }
    }
  }

  return {
    draw({ previous, next, alpha, seat }: Frame, now: number): void {
      eachBetween(previous.missiles, next.missiles, alpha, (missile, x, y) => {
        if (missile.traits === 0) return;
        const opacity = fireOpacity(missile.seat, seat);
        if (missile.weapon === ShotKind.beam) drawBeamMarks(missile, { x, y }, opacity, now);
        else drawMarks(missile, { x, y }, { tint: seatTint(missile.seat), opacity }, now);
      });
    },
  };
}
