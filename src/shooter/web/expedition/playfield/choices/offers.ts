import type { Upgrade } from '../../../../sim/expedition/content.ts';
import { OFFER_FADE_IN, OFFER_TIME, pickupBox } from '../../../../sim/expedition/crew/draft.ts';
import { centre, type Offer, row, shipAt } from '../../../../sim/index.ts';
import { type Brush, circle, INK, picture, TURN, WHITE } from '../../../art/index.ts';
import { BURSTS } from '../../../playfield/effects/bursts.ts';
import type { Particles } from '../../../playfield/effects/particles.ts';
import { inPixels, type Point } from '../../../playfield/interpolation.ts';
import { tintOf } from '../../../playfield/render/layer.ts';
import { WIDTH } from '../../../playfield/render/screen.ts';
import { fadeOut, type Scene } from '../../../playfield/scene.ts';
import { ICON_SIZE, ICON_STROKE, iconOf } from '../../builds/icons.ts';
import type { Moment } from '../moment.ts';
import { type Cards, PALE, paintPanel, write } from './cards.ts';
import { DraftState, type Lock } from './draft-state.ts';
import { OFFER_CARD, offerCardX } from './layout.ts';

const RADIUS = 55;
const TICKS = 24;
const TAKEN_MS = 2200;
const TAKEN_CARD = { width: 400, height: 76 };

function paintIcon(brush: Brush, { id }: Upgrade, x: number, size: number): void {
  const { path, colour } = iconOf(id);
  brush.isolated(() => {
    brush.context.translate(x - size / 2, -size / 2);
    brush.context.scale(size / ICON_SIZE, size / ICON_SIZE);
    brush.line(path, colour, ICON_STROKE);
  });
}

const pickupArt = (upgrade: Upgrade) =>
  picture(132, 132, (brush) => {
    brush.fill(circle(0, 0, RADIUS), INK);
    brush.neon(circle(0, 0, RADIUS - 2), iconOf(upgrade.id).colour, 3.4);
    paintIcon(brush, upgrade, 0, 66);
  });

const labelArt = ({ id, name, text }: Upgrade) =>
  picture(OFFER_CARD.width, OFFER_CARD.height, (brush) => {
    const { colour } = iconOf(id);
    const [left, width] = [20 - OFFER_CARD.width / 2, OFFER_CARD.width - 40];
    paintPanel(brush, OFFER_CARD.width, OFFER_CARD.height, colour);
    write(brush, name, left, -64, { size: 44, weight: 800, colour, width });
    write(brush, text, left, 26, { size: 34, weight: 500, colour: PALE, width, lines: 3 });
  });

const takenArt = (upgrade: Upgrade) =>
  picture(TAKEN_CARD.width, TAKEN_CARD.height, (brush) => {
    paintPanel(brush, TAKEN_CARD.width, TAKEN_CARD.height, iconOf(upgrade.id).colour);
    paintIcon(brush, upgrade, -156, 46);
    write(brush, upgrade.name, -118, 2, { size: 38, weight: 800, colour: WHITE, width: 300 });
  });

const placeOf = (offer: Offer, index: number): Point => inPixels(centre(pickupBox(offer, index)));

/** The viewer's own draft, or for a spectator that of the first pilot who has one. */
export function createOffers(scene: Scene, cards: Cards, particles: Particles) {
  const { shapes, layers, seatTint } = scene;
  const drafts = new Map<number, DraftState>();
  /** The latest upgrade that the room gave each seat. */
  const taken = new Map<number, { upgrade: Upgrade; at: number }>();

  /** Where each seat's labels were put as its offer appeared, so that they hold still to be read. */
  const labels = new Map<number, { offerX: number; x: number }>();

  function labelX({ ships }: Moment, offer: Offer, seat: number): number {
    const known = labels.get(seat);
    if (known?.offerX === offer.x) return known.x;
    const shipX = ships.find(({ ship }) => ship.seat === seat)?.x ?? 0;
    const x = offerCardX(Math.round(placeOf(offer, 0).x), Math.round(shipX));
    labels.set(seat, { offerX: offer.x, x });
    return x;
  }

  function drawLabel(upgrade: Upgrade, at: Point, x: number, opacity: number): void {
    const side = Math.sign(x - at.x);
    const edge = { x: x - (side * OFFER_CARD.width) / 2, y: at.y };
    layers.underglow
      .span(shapes.bar, { x: at.x + side * RADIUS, y: at.y }, edge, 3)
      .shade(0.5 * opacity, tintOf(iconOf(upgrade.id).colour));
    cards.put(`label ${upgrade.id}`, () => labelArt(upgrade), x, at.y, opacity);
  }

  function drawPickup(upgrade: Upgrade, at: Point, opacity: number, scale: number): void {
    const tint = tintOf(iconOf(upgrade.id).colour);
    layers.underglow.put(shapes.shockwave, at.x, at.y, 1.15 * scale).shade(0.7 * opacity, tint);
    cards.put(`pickup ${upgrade.id}`, () => pickupArt(upgrade), at.x, at.y, opacity, scale);
  }

  /** Ticks in the pilot's colour go out as the time does. */
  function drawTimer({ x, y }: Point, left: number, tint: number, opacity: number): void {
    for (let tick = 0; tick < TICKS * left; tick++) {
      const angle = (tick / TICKS) * TURN;
      layers.light
        .put(shapes.bar, x + 67 * Math.sin(angle), y - 67 * Math.cos(angle), 0.34, 0.16)
        .turn(angle)
        .shade(opacity, tint);
    }
  }

  function drawOffer(moment: Moment, offer: Offer, seat: number): void {
    const { content, clock } = moment;
    const opacity = Math.min(1, offer.age / OFFER_FADE_IN);
    for (const [index, upgrade] of offer.upgrades.entries()) {
      const at = placeOf(offer, index);
      const scale = 1 + 0.03 * Math.sin(clock / 240 + index);
      drawPickup(row(content.upgrades, upgrade), at, opacity, scale);
      drawLabel(row(content.upgrades, upgrade), at, labelX(moment, offer, seat), opacity);
      drawTimer(at, 1 - offer.age / OFFER_TIME, seatTint(seat), opacity);
    }
  }

  function drawLock(moment: Moment, { offer, upgrade }: Lock, seat: number) {
    const { content, ships, clock } = moment;
    const at = placeOf(offer, offer.upgrades.indexOf(upgrade));
    const ship = ships.find((each) => each.ship.seat === seat);
    drawPickup(row(content.upgrades, upgrade), at, 1, 1.1);
    drawLabel(row(content.upgrades, upgrade), at, labelX(moment, offer, seat), 1);
    layers.light
      .put(shapes.shield, at.x, at.y, 1.3)
      .turn(clock / 90)
      .shade(1, seatTint(seat));
    layers.light.put(shapes.glow, at.x, at.y, 2.6).shade(0.5);
    if (ship) layers.underglow.span(shapes.plume, at, ship, 40).shade(0.9, seatTint(seat));
  }

  /** Says whether there was anything to draw. */
  function drawDraft(moment: Moment, seat: number): boolean {
    const predicted = shipAt(moment.frame.next, seat)?.outfit;
    if (!predicted) return false;
    const confirmed = shipAt(moment.frame.confirmed, seat)?.outfit ?? predicted;
    const state = drafts.get(seat) ?? new DraftState();
    drafts.set(seat, state);
    const { offer, lock } = state.update(predicted, confirmed, moment.now);
    if (lock) drawLock(moment, lock, seat);
    if (offer) drawOffer(moment, offer, seat);
    if (!offer && !lock) labels.delete(seat);
    return Boolean(offer ?? lock);
  }

  function drawTaken({ ships, frame, now }: Moment): void {
    for (const { ship, x, y } of ships) {
      const { upgrade, at } = taken.get(ship.seat) ?? {};
      const left = fadeOut(at, now, TAKEN_MS);
      if (!upgrade || left === 0) continue;
      const scale = ship.seat === frame.seat ? 1 : 0.65;
      const margin = (TAKEN_CARD.width * scale) / 2;
      const across = Math.max(margin, Math.min(WIDTH - margin, x));
      const down = y + (y > 900 ? -130 : 84) * scale;
      cards.put(
        `taken ${upgrade.id}`,
        () => takenArt(upgrade),
        across,
        down,
        Math.min(1, 5 * left),
        scale,
      );
    }
  }

  return {
    /** For the room's `upgradeTaken`. */
    give({ content, ships, now }: Moment, seat: number, number: number): void {
      const upgrade = row(content.upgrades, number);
      const ship = ships.find((each) => each.ship.seat === seat);
      taken.set(seat, { upgrade, at: now });
      if (ship) particles.burst(BURSTS.pickup, ship, tintOf(iconOf(upgrade.id).colour), now);
    },
    reset(): void {
      drafts.clear();
      labels.clear();
      taken.clear();
    },
    draw(moment: Moment): void {
      const { seat, next } = moment.frame;
      if (seat > 0) drawDraft(moment, seat);
      else next.ships.some((ship) => drawDraft(moment, ship.seat));
      drawTaken(moment);
    },
  };
}
