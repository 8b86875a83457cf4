import { gateBox } from '../../../../sim/expedition/route/gates.ts';
import { GAME_SECOND, type Gate, HOME, PIXEL, row, Stage } from '../../../../sim/index.ts';
import { fade, hash, INK, label, picture, seatTag, TURN, WHITE } from '../../../art/index.ts';
import type { Point } from '../../../playfield/interpolation.ts';
import { tintOf } from '../../../playfield/render/layer.ts';
import type { Scene } from '../../../playfield/scene.ts';
import { LayerStack } from '../layer-stack.ts';
import type { Moment } from '../moment.ts';
import type { Paintings } from '../paintings.ts';
import { sheetOf } from '../sheets.ts';
import { type Cards, PALE, paintPanel, write } from './cards.ts';
import { GATE_CARD, gateCardX } from './layout.ts';

export const GOLD = '#ffd75e';
const PLAIN_ACCENT = '#9fb4e8';
const RISK = '#ff9d8a';
const REWARD = '#7dffa0';
const MOTES = 14;

/** White, and as large as a gate's box. */
const PORTAL = picture(136, 304, (brush) => {
  const frame = 'M-22-138H22L53-100V100L22 138H-22L-53 100V-100Z';
  brush.fill(frame, fade(INK, 0.75));
  brush.fill(
    frame,
    brush.gradient(
      [-53, 0, 53, 0],
      [0.4, 0.06, 0.06, 0.4].map((a) => fade(WHITE, a)),
    ),
  );
  brush.line(frame, INK, 11);
  brush.neon(frame, WHITE, 4);
  brush.line('M-53-60V-100L-22-138H22L53-100V-60M-53 60V100L-22 138H22L53 100V60', WHITE, 10);
});

const LAURELS = picture(100, 100, (brush) => {
  brush.fill('M0-30L8-10L29-9L13 5L18 26L0 14L-18 26L-13 5L-29-9L-8-10Z', GOLD);
  brush.neon('M-30-26A40 40 0 0 0-10 39M30-26A40 40 0 0 1 10 39', GOLD, 3);
});

interface Sign {
  readonly name: string;
  readonly idea: string;
  readonly risk: string;
  readonly reward: string;
}

const HOME_SIGN: Sign = {
  name: 'Home',
  idea: 'End the run as winners',
  risk: 'None',
  reward: 'Victory',
};

const signArt = ({ name, idea, risk, reward }: Sign, accent: string) =>
  picture(GATE_CARD.width, GATE_CARD.height, (brush) => {
    const [left, width] = [18 - GATE_CARD.width / 2, GATE_CARD.width - 36];
    paintPanel(brush, GATE_CARD.width, GATE_CARD.height, accent);
    write(brush, name, left, -148, { size: 44, weight: 800, colour: accent, width });
    write(brush, idea, left, -90, { size: 30, weight: 500, colour: PALE, width, lines: 2 });
    brush.line(`M${left}-50h${width}`, fade(accent, 0.4), 2);
    for (const [heading, text, colour, y] of [
      ['RISK', risk, RISK, -28],
      ['REWARD', reward, REWARD, 80],
    ] as const) {
      write(brush, heading, left, y, { size: 24, weight: 800, colour, width });
      write(brush, text, left, y + 50, { size: 33, weight: 600, colour: WHITE, width, lines: 2 });
    }
  });

function signOf({ content, journey }: Moment, gate: Gate): Sign {
  if (gate.sector === HOME) return HOME_SIGN;
  const { name, idea } = row(content.sectors, gate.sector);
  const { risk, reward } = row(content.terms, gate.terms);
  if (journey.wins === journey.lap) return { name, idea, risk, reward };
  return { name: `Lap ${journey.wins + 1}`, idea: 'Fly on, with your builds', risk, reward };
}

/** The two gates, with what lies through each, who has voted for it, and the time that is left. */
export function createGates(scene: Scene, cards: Cards, paintings: Paintings) {
  const { atlas, shapes, layers, perSeat } = scene;
  const emblems = new LayerStack();
  const [portal, laurels] = [atlas.add(PORTAL), atlas.add(LAURELS)];
  const digits = [...'0123456789'].map((digit) => atlas.add(label(digit)));
  const tags = perSeat((colour, seat) => atlas.add(seatTag(seat, colour, false)));

  const sheetAt = ({ content }: Moment, { sector }: Gate) =>
    sector === HOME ? undefined : sheetOf(paintings, row(content.sectors, sector));
  const accentOf = (moment: Moment, gate: Gate) =>
    gate.sector === HOME ? GOLD : (sheetAt(moment, gate)?.accent ?? PLAIN_ACCENT);

  /** Light is drawn into it from the left, which says that it is to be flown through. */
  function drawIntake(
    { x, y }: Point,
    height: number,
    tint: number,
    opacity: number,
    clock: number,
  ) {
    layers.underglow.put(shapes.glow, x, y, 4, 7.5).shade(0.4 * opacity, tint);
    for (let mote = 0; mote < MOTES; mote++) {
      const phase = (clock / 1100 + hash(mote, 1)) % 1;
      const top = y + (mote / (MOTES - 1) - 0.5) * height * (1.1 - 0.4 * phase);
      layers.underglow
        .put(shapes.spark, x - 190 + 150 * phase, top, 1.5, 0.9)
        .shade(opacity * Math.sin((phase * TURN) / 2), tint);
    }
  }

  function drawVotes({ frame }: Moment, index: number, { x, y }: Point): void {
    const voters = frame.next.ships.filter(({ outfit }) => outfit?.vote === index);
    for (const [place, { seat }] of voters.entries()) {
      const tag = tags[seat - 1];
      if (tag) layers.labels.put(tag, x - 90, y - 108 + 46 * place, 1.3);
    }
  }

  function drawGate(moment: Moment, gate: Gate, index: number, at: Point): void {
    const { journey, clock } = moment;
    const { x, y } = at;
    const isOver = journey.stage === Stage.warp;
    const fading = journey.clock / GAME_SECOND / (index === journey.chosen ? 1.4 : 0.4);
    const opacity = isOver ? Math.max(0, 1 - fading) : 1;
    const [sheet, accent, sign] = [
      sheetAt(moment, gate),
      accentOf(moment, gate),
      signOf(moment, gate),
    ];
    const tint = tintOf(accent);
    drawIntake(at, gateBox(gate).height / PIXEL, tint, opacity, clock);
    layers.enemies.put(portal, x, y).shade(opacity, tint);
    if (gate.sector === HOME) layers.enemies.put(laurels, x, y).shade(opacity);
    if (sheet) emblems.use(sheet.layers.emblems).put(sheet.emblem, x, y).shade(opacity);
    cards.put(
      `${sign.name} ${gate.terms} ${accent}`,
      () => signArt(sign, accent),
      gateCardX(x),
      y,
      opacity,
    );
    if (!isOver) drawVotes(moment, index, at);
  }

  function drawTime(voteTime: number, x: number, y: number): void {
    const text = [...String(Math.max(0, Math.ceil(voteTime / GAME_SECOND)))];
    for (const [place, digit] of text.entries()) {
      layers.labels.put(
        row(digits, Number(digit)),
        x + (place - (text.length - 1) / 2) * 36,
        y,
        2.4,
      );
    }
  }

  return {
    view: emblems.view,
    accentOf,
    draw(moment: Moment): void {
      const { journey, frame } = moment;
      const places = journey.gates.map((gate, index) => {
        const before = frame.previous.journey?.gates[index] ?? gate;
        const at = { x: (before.x + (gate.x - before.x) * frame.alpha) / PIXEL, y: gate.y / PIXEL };
        drawGate(moment, gate, index, at);
        return at;
      });
      const [upper, lower] = places;
      if (upper && lower && journey.stage !== Stage.warp) {
        drawTime(journey.voteTime, upper.x, (upper.y + lower.y) / 2);
      }
      emblems.finish();
    },
  };
}
