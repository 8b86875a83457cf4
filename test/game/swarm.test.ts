import { expect, test } from 'vitest';
import { playBotMatch } from '../../src/shooter/bots/index.ts';
import { MODES, TICKS_PER_SECOND } from '../../src/shooter/sim/index.ts';
import { shooterOf } from '../../src/shooter/sim/model/ids.ts';
import { decodeWorld, encodeWorld, hashWorld } from '../../src/shooter/wire/keyframe.ts';

const fly = (skill, seed = 1) =>
  playBotMatch({ ruleset: MODES.swarm, seed, speedPercent: 100 }, [{ skill }]);
const crowd = ({ enemies, enemyMissiles, missiles }) =>
  enemies.length + enemyMissiles.length + missiles.length;

test('a lone middling pilot lives to see 2,000 entities, after two to five minutes', () => {
  let reached;
  for (const { world } of fly('middling')) {
    if (world.tick === 30 * TICKS_PER_SECOND) expect(crowd(world)).toBeLessThan(600);
    reached = crowd(world) >= 2000 ? world : undefined;
    if (reached) break;
  }
  expect(reached.tick / TICKS_PER_SECOND).toBeGreaterThan(120);
  expect(reached.tick / TICKS_PER_SECOND).toBeLessThan(300);
  expect(reached.ships[0].tally.kills).toBeGreaterThan(1000);
  expect(hashWorld(decodeWorld(encodeWorld(reached)))).toBe(hashWorld(reached));
});

test('a ship enters with the Force pod and Bits', () => {
  const [{ world }] = fly('good');
  expect(world.ships[0]).toMatchObject({ force: { level: 1 }, bits: { length: 2 } });
});

test("an enemy's missiles go out when it is shot down", () => {
  let quenched = 0;
  let before = [];
  for (const { world, events } of fly('good')) {
    const killed = events.filter(({ type }) => type === 'enemyKilled').map(({ id }) => id);
    const shooters = world.enemyMissiles.map(({ id }) => shooterOf(id));
    expect(shooters.filter((id) => killed.includes(id))).toEqual([]);
    quenched += before.filter((id) => killed.includes(id)).length;
    before = shooters;
    if (world.tick === 600) break;
  }
  expect(quenched).toBeGreaterThan(50);
});
