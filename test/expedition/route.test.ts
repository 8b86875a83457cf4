import { describe, expect, test } from 'vitest';
import { HOME, PIXEL, Stage, shipAt, step } from '../../src/shooter/sim/index.ts';
import { join, leave, run } from '../game/arena.ts';
import { put, rig, species } from './systems-rig.ts';

/** Beats a boss, and waits until the gates have come to rest. */
function toGates(match) {
  const { world, journey, beatBoss, until } = match;
  for (const ship of world.ships) put(ship, 200, 400);
  beatBoss();
  until(() => journey.gates.length > 0);
  run(world, 30);
  const vote = (seat, gate) => {
    put(shipAt(world, seat), journey.gates[gate].x / PIXEL, journey.gates[gate].y / PIXEL);
    step(world, []);
  };
  const result = () => {
    until(() => journey.stage === Stage.warp);
    return journey.chosen;
  };
  return { ...match, vote, result };
}

function toVictory(match) {
  for (let leg = 1; leg < match.content.lapLength; leg++) toGates(match).result();
  return toGates(match);
}

describe('the vote at the gates', () => {
  test('ends as soon as everyone has voted, and leads to that sector', () => {
    const { journey, vote, until } = toGates(rig());
    const { sector, terms } = journey.gates[1];
    vote(1, 1);
    expect(journey.stage).toBe(Stage.warp);
    until(() => journey.stage === Stage.flight);
    expect(journey.route.at(-1)).toEqual({ sector, terms });
  });

  test.each([
    ['goes to the majority', [0, 1, 1], 1],
    ['goes to the first vote in a tie', [1, 0], 1],
  ])('%s', (_, votes, winner) => {
    const { vote, result } = toGates(rig({ pilots: votes.length }));
    for (const [index, gate] of votes.entries()) vote(index + 1, gate);
    expect(result()).toBe(winner);
  });

  test('waits only three seconds for a slow friend', () => {
    const { world, vote, result } = toGates(rig({ pilots: 2 }));
    vote(1, 1);
    const { tick } = world;
    expect(result()).toBe(1);
    expect(world.tick - tick).toBeLessThanOrEqual(60);
  });

  test('goes by where the crew is if nobody votes', () => {
    const { ship, result } = toGates(rig());
    put(ship, 200, 900);
    expect(result()).toBe(1);
  });

  test('forgets a voter who leaves', () => {
    const { world, vote, result } = toGates(rig({ pilots: 2 }));
    vote(2, 1);
    step(world, [leave(2)]);
    expect(result()).toBe(0);
  });
});

test('a ship that warps in on top of a creature is not hurt', () => {
  const legend = { x: { species: species('squatter') } };
  const { world, journey, ship, vote, until } = toGates(rig({ columns: { 25: '.x' }, legend }));
  vote(1, 0);
  put(ship, 1530, 90);
  until(() => journey.stage === Stage.flight);
  run(world, 20);
  expect([world.enemies.length, ship.health]).toEqual([1, 100]);
});

describe('a lap', () => {
  test('visits no sector twice, ends with the finale, and goes home unless someone asks for more', () => {
    const { world, journey, content, result, until } = toVictory(rig());
    const sectors = journey.route.map(({ sector }) => sector);
    expect(new Set(sectors).size).toBe(content.lapLength);
    expect([sectors.at(-1), journey.stage, journey.wins]).toEqual([
      content.sectors.length - 1,
      Stage.victory,
      1,
    ]);
    expect(journey.gates[result()].sector).toBe(HOME);
    expect(until(() => world.over).at(-1)).toEqual({ type: 'gameOver' });
  });

  test('can be followed by a harder one', () => {
    const { world, journey, vote, until } = toVictory(rig());
    const { health } = world.wave.pressure;
    vote(1, 1);
    until(() => journey.stage === Stage.flight);
    expect([journey.lap, journey.route.at(-1).sector]).toEqual([1, 0]);
    expect(world.wave.pressure.health).toBeGreaterThan(health);
  });

  test('is not forced on the others by a pilot who votes for it and leaves', () => {
    const { world, journey, vote, result } = toVictory(rig({ pilots: 2 }));
    vote(2, 1);
    step(world, [leave(2)]);
    expect(journey.gates[result()].sector).toBe(HOME);
  });
});

describe('spare lives', () => {
  test('rise with the crew, whether it joins together or in turn', () => {
    const { world } = rig();
    step(world, [join(2)]);
    step(world, [join(3), join(4)]);
    expect([world.lives, rig({ pilots: 4 }).world.lives]).toEqual([5, 5]);
  });

  test('do not rise by leaving and coming back, as the same pilot or a new one', () => {
    const { world } = rig({ pilots: 2 });
    for (const entry of [leave(2), join(2), leave(2), join(3, 7), leave(3), join(4, 8)])
      step(world, [entry]);
    expect(world.lives).toBe(3);
  });
});
