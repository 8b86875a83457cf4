// A staged flight through one sector, in which the ships cannot be hurt.
import type { Frame } from '../../src/shooter/client/frame.ts';
import { exactPoses } from '../../src/shooter/client/poses.ts';
import { startLeg } from '../../src/shooter/sim/expedition/route/stages.ts';
import { findRoom } from '../../src/shooter/sim/expedition/terrain/walls.ts';
import {
  copyWorld,
  createWorld,
  type GameEvent,
  PIXEL,
  step,
} from '../../src/shooter/sim/index.ts';
import { EXPEDITION_1 } from '../../src/shooter/sim/rulesets/expedition/index.ts';

const { content } = EXPEDITION_1;

export function sectorNamed(id: string) {
  const sector = content.sectors.find((each) => each.id === id);
  if (sector) return sector;
  throw new Error(`No sector is "${id}". Choose from ${content.sectors.map((each) => each.id)}.`);
}

/** Where a ship is held, in pixels, and any keys of its own. */
export interface Post {
  readonly x: number;
  readonly y: number;
  keys?(tick: number): number;
}

const PAIR: Post[] = [
  { x: 450, y: 440 },
  { x: 280, y: 630 },
];

/** `pieces` are as in `Journey.pieces`. With none, the boss comes straight after the entrance. */
export function stageFlight(id: string, pieces: number[], posts = PAIR) {
  const world = createWorld({ ruleset: EXPEDITION_1.id, seed: 7, speedPercent: 100 });
  const { journey } = world;
  const events: GameEvent[] = [];
  const rules = EXPEDITION_1;
  const ctx = { world, journey, content, rules, baseRules: rules, time: 100, events };
  journey.route = [];
  startLeg(ctx, { sector: content.sectors.indexOf(sectorNamed(id)), terms: 0 });
  journey.pieces = pieces;
  step(
    world,
    posts.map((_, run) => ({ type: 'join', seat: run + 1, run, skin: run + 1 })),
  );

  function advance(keys = 0): void {
    for (const ship of world.ships) {
      const { x, y } = posts[ship.run];
      const post = { ...ship, x: x * PIXEL, y: y * PIXEL };
      if (world.tick % 20 === 1) Object.assign(ship, findRoom(ctx, post));
      ship.shield = 1000;
    }
    events.push(
      ...step(
        world,
        world.ships.map(({ seat, run }) => ({
          type: 'keys',
          seat,
          keys: posts[run].keys?.(world.tick) ?? keys,
        })),
      ),
    );
    for (const ship of world.ships) ship.shield = 0;
  }

  return {
    ctx,
    /** Flies on unseen while `test` holds, for at most `ticks`. */
    skip(ticks: number, test = () => true): void {
      for (let tick = 0; tick < ticks && test(); tick++) advance();
      events.length = 0;
    },
    /** Flies one tick, and gives its picture. */
    frame(keys = 0): Frame {
      const previous = copyWorld(world);
      advance(keys);
      const poses = exactPoses(previous, world, 1);
      const rest = { alpha: 1, seat: 1, stalled: false, events: events.splice(0) };
      return { previous, next: world, confirmed: world, poses, ...rest };
    },
  };
}
