import { describe, expect, test } from 'vitest';
import { exactPoses, Poses } from '../../src/shooter/client/poses.ts';
import { startLeg, WARP_TIME } from '../../src/shooter/sim/expedition/route/stages.ts';
import { overlaps } from '../../src/shooter/sim/expedition/terrain/terrain.ts';
import { copyWorld, createWorld, Key, PIXEL, Stage, step } from '../../src/shooter/sim/index.ts';
import { EXPEDITION_1 } from '../../src/shooter/sim/rulesets/expedition/index.ts';
import { hash } from '../../src/shooter/web/art/noise.ts';
import { DraftState } from '../../src/shooter/web/expedition/playfield/choices/draft-state.ts';
import {
  GATE_CARD,
  gateCardX,
  OFFER_CARD,
  offerCardX,
} from '../../src/shooter/web/expedition/playfield/choices/layout.ts';
import { shownSector } from '../../src/shooter/web/expedition/playfield/shown-sector.ts';

const { content } = EXPEDITION_1;
const SEATS = [1, 2];
/** The ticks that prediction runs ahead of the room at 150 ms. */
const LEAD = 4;
const ALPHAS = [0, 0.34, 0.67];

function worldIn(sector) {
  const world = createWorld({ ruleset: EXPEDITION_1.id, seed: 5, speedPercent: 100 });
  const rules = EXPEDITION_1;
  const ctx = { world, journey: world.journey, content, rules, baseRules: rules, events: [] };
  startLeg(ctx, { sector, terms: 0 });
  step(
    world,
    SEATS.map((seat) => ({ type: 'join', seat, run: seat, skin: seat })),
  );
  return world;
}

/** Pilots who blunder into every wall, and cannot be hurt. */
function fly(world, seats) {
  for (const ship of world.ships) ship.shield = 1000;
  const keysOf = (seat) =>
    Math.floor(hash(Math.floor(world.tick / 9), seat) * 16) &
    (Key.up | Key.down | Key.left | Key.right);
  step(
    world,
    seats.map((seat) => ({ type: 'keys', seat, keys: keysOf(seat) })),
  );
}

/** Frames for seat 1, which wrongly guesses that its teammate holds the same keys. */
function* framesIn(sector, ticks) {
  const confirmed = worldIn(sector);
  for (let tick = 0; tick < ticks; tick++) {
    fly(confirmed, SEATS);
    const previous = copyWorld(confirmed);
    for (let ahead = 1; ahead < LEAD; ahead++) fly(previous, [1]);
    const next = copyWorld(previous);
    fly(next, [1]);
    for (const alpha of ALPHAS) {
      yield { previous, next, confirmed, alpha, seat: 1, now: (tick + alpha) * 50 };
    }
  }
}

/** By more than a tenth of a pixel, where the walls are drawn in this frame. */
function isInWall({ next, alpha }, pose) {
  const { journey } = next;
  const { width, height } = next.ships.find(({ seat }) => seat === pose.seat);
  const x = pose.x - journey.scrolled * (1 - alpha) + 10;
  return overlaps(
    { journey, content },
    { x, y: pose.y + 10, width: width - 20, height: height - 20 },
  );
}

describe('among walls', () => {
  const walled = ['outpost', 'caverns', 'foundry'];
  const sectors = [...content.sectors.entries()].filter(([, { id }]) => walled.includes(id));

  test.each(sectors.map(([index, { id }]) => [id, index]))(
    'no ship is drawn inside one in %s, live, relayed or replayed',
    (_, sector) => {
      const [live, relayed] = [new Poses(), new Poses()];
      let [inside, naive] = [0, 0];
      for (const frame of framesIn(sector, 1100)) {
        const { previous, next, confirmed, alpha, now } = frame;
        inside += [
          ...live.update(frame, now),
          ...relayed.update({ ...frame, relayed: true, roundTrip: 150 }, now),
          ...exactPoses(previous, next, alpha),
        ].filter((pose) => isInWall(frame, pose)).length;
        naive += confirmed.ships.filter((ship) => isInWall(frame, ship)).length;
      }
      expect(naive).toBeGreaterThan(20);
      expect(inside).toBe(0);
    },
  );

  test('a crushed ship appears at once where it was moved to', () => {
    const poses = new Poses();
    let crushes = 0;
    for (const frame of framesIn(
      content.sectors.findIndex(({ id }) => id === 'caverns'),
      900,
    )) {
      const drawn = poses.update(frame, frame.now);
      for (const [index, ship] of frame.next.ships.entries()) {
        const before = frame.previous.ships[index];
        if (Math.hypot(ship.x - before.x, ship.y - before.y) < 70 * PIXEL) continue;
        crushes++;
        expect(drawn[index].y).toBe(ship.y);
        expect(Math.abs(drawn[index].x - ship.x)).toBeLessThanOrEqual(frame.next.journey.scrolled);
      }
    }
    expect(crushes).toBeGreaterThan(5);
  });
});

describe('the sector shown', () => {
  const world = (legs, stage, clock = 0) => ({
    setup: { speedPercent: 100 },
    journey: { route: legs.map((sector) => ({ sector })), stage, clock, gates: [], chosen: 0 },
  });
  const shown = (next, confirmed) => shownSector({ next, confirmed, alpha: 1 });

  test('is not one that only prediction has reached', () => {
    const resting = world([0], Stage.rest);
    expect(shown(world([0, 3], Stage.flight, 5000), resting)).toEqual({
      journey: resting.journey,
      warp: 1,
    });
  });

  test('changes while the warp hides it, once the room has confirmed the warp', () => {
    const warping = world([0], Stage.warp);
    expect(shown(world([0], Stage.warp, WARP_TIME - 100), warping).warp).toBe(1);
    const arrived = shown(world([0, 3], Stage.flight, 0), warping);
    expect(arrived).toMatchObject({ journey: { route: [{ sector: 0 }, { sector: 3 }] }, warp: 1 });
    expect(shown(world([0, 3], Stage.flight, 4000), warping).warp).toBe(0);
  });
});

describe('a draft', () => {
  const offer = { upgrades: [4, 5, 6], x: 0, age: 2000 };
  const choosing = { drafted: 0, offer, build: { upgrades: [] } };
  const took = (upgrade, next = null) => ({
    drafted: 1,
    offer: next,
    build: { upgrades: [upgrade] },
  });

  test('locks on at once, and ends only when the room agrees', () => {
    const draft = new DraftState();
    expect(draft.update(choosing, choosing, 0)).toEqual({ offer });
    expect(draft.update(took(5), choosing, 50)).toMatchObject({
      offer: null,
      lock: { upgrade: 5 },
    });
    expect(draft.update(took(5), choosing, 2000).lock).toMatchObject({ upgrade: 5 });
    expect(draft.update(took(5), took(5), 2050)).toEqual({ offer: null });
  });

  test('does not flicker back for a brief correction, and comes back after a real miss', () => {
    const draft = new DraftState();
    draft.update(took(5), choosing, 0);
    expect(draft.update(choosing, choosing, 100)).toMatchObject({
      offer: null,
      lock: { upgrade: 5 },
    });
    expect(draft.update(choosing, choosing, 600)).toEqual({ offer });
  });

  test('shows a second offer while the first is still locking on', () => {
    const second = { ...offer, upgrades: [7, 8, 9] };
    const shown = new DraftState().update(took(4, second), choosing, 0);
    expect(shown).toMatchObject({ offer: second, lock: { upgrade: 4, offer } });
  });

  test('has its labels on the screen and clear of the gates and the ship, wherever it appears', () => {
    const half = OFFER_CARD.width / 2;
    for (let ship = 0; ship <= 1920; ship++) {
      const x = Math.min(1140, ship + (ship < 760 ? 380 : -380));
      const label = offerCardX(x, ship);
      expect(label - half).toBeGreaterThanOrEqual(0);
      expect(label + half).toBeLessThanOrEqual(1400);
      for (const other of [x, ship]) expect(Math.abs(label - other)).toBeGreaterThan(half + 60);
    }
    expect(gateCardX(1520) + GATE_CARD.width / 2).toBeLessThanOrEqual(1920);
  });
});
