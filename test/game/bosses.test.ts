import { describe, expect, test } from 'vitest';
import {
  BossAttack,
  BossKind,
  centreX,
  centreY,
  copyWorld,
  FIELD,
  Key,
  PIXEL,
  ShotKind,
  step,
} from '../../src/shooter/sim/index.ts';
import {
  addBoss,
  addEnemy,
  addEnemyMissile,
  addMissile,
  arena,
  charge,
  hold,
  match,
  ofType,
  rules,
  run,
  runUntil,
  strike,
  ticksIn,
} from './arena.ts';

const fight = rules.bossFight;
const BOSSES = Object.entries(BossKind);

/** Every move of every phase, with the state in which a boss is about to signal it. */
const MOVES = rules.bosses.flatMap(({ name, phases }, kind) =>
  phases.flatMap(({ pattern }, index) =>
    pattern.map((move, place) => ({
      name,
      kind,
      move,
      state: { phase: index + 1, patternPhase: index + 1, move: place, reload: 0 },
    })),
  ),
);

describe('a boss', () => {
  test('is announced, flies in unhurt, and holds its wave until it is beaten', () => {
    const world = match({ pilots: 2 });
    Object.assign(world, { bossesBeaten: 1, wave: { ...world.wave, number: 19, resting: true } });
    for (const ship of world.ships) ship.shield = 1e6;
    expect(runUntil(world, 'bossWarning').at(-1)).toEqual({
      type: 'bossWarning',
      kind: BossKind.hydra,
    });
    run(world, ticksIn(fight.warning, world) - 1);
    expect(world.boss).toBeNull();
    run(world, 20);
    const { boss } = world;
    strike(world, boss, 100);
    expect(boss).toMatchObject({
      active: false,
      health: fight.health + 2 * fight.healthPerPilot + fight.healthPerBossBeaten,
    });
    expect(ofType(run(world, 1200), 'waveStarted')).toEqual([]);
    strike(world, boss, 1e5);
    expect(runUntil(world, 'waveStarted').at(-1).wave).toBe(21);
  });

  test('enters its second phase at 65% and its third at 30%', () => {
    const { world } = arena();
    const boss = addBoss(world, BossKind.warden, { health: 1000, maxHealth: 1000 });
    const phaseAfter = (damage) => {
      strike(world, boss, damage);
      return boss.phase;
    };
    expect([349, 1, 349, 1].map(phaseAfter)).toEqual([1, 2, 2, 3]);
  });

  test('goes straight to the third phase on one great hit, and never back', () => {
    const { world } = arena();
    const boss = addBoss(world);
    expect(ofType(strike(world, boss, boss.health - 10), 'bossPhase')).toMatchObject([
      { phase: 3 },
    ]);
    boss.health = boss.maxHealth;
    strike(world, boss, 1);
    expect(boss.phase).toBe(3);
  });

  test('is worth 5,000 and a spare life, once, and credits the whole team', () => {
    const { world } = arena({ pilots: 2 });
    const boss = addBoss(world, BossKind.warden, { health: 1 });
    addEnemy(world, 900, 60, { minion: true });
    addEnemyMissile(world, 900, 200);
    addMissile(world, centreX(boss) / PIXEL, centreY(boss) / PIXEL);
    const firstBossTick = world.tick;
    expect(ofType(strike(world, boss, 20), 'bossKilled')).toMatchObject([
      { seat: 1, points: 5000 },
    ]);
    expect(world).toMatchObject({
      boss: null,
      bossesBeaten: 1,
      lives: rules.spareLives + 1,
      enemies: [],
      enemyMissiles: [],
    });
    strike(world, addBoss(world), 1e5);
    expect(world.ships[1].tally).toMatchObject({ score: 0, bossKills: 2, firstBossTick });
  });

  test('takes a piercing beam once', () => {
    const { world, ship } = arena();
    const boss = addBoss(world);
    charge(world, rules.beams[2].charge);
    Object.assign(world.missiles[0], { x: boss.x - 300 * PIXEL, y: boss.y });
    runUntil(world, 'missileGone');
    expect(boss.maxHealth - boss.health).toBe(rules.beams[2].damage);
    expect(ship.tally.weaponDamage[ShotKind.beam]).toBe(rules.beams[2].damage);
  });

  test('has minions that earn no points, combo or kills', () => {
    const { world, ship } = arena();
    expect(
      ofType(strike(world, addEnemy(world, 900, 60, { minion: true }), 1000), 'enemyKilled'),
    ).toMatchObject([{ points: 0 }]);
    expect(ship).toMatchObject({ combo: 1000, tally: { score: 0, kills: 0 } });
  });

  test.each(BOSSES)(
    '%s brings minions and lasers from its second phase, and is then enraged',
    (_, kind) => {
      const patterns = rules.bosses[kind].phases.map(({ pattern }) => pattern);
      const late = (pattern) =>
        [BossAttack.minions, BossAttack.laser].map((wanted) =>
          pattern.some(({ attack }) => attack === wanted),
        );
      const meanRest = (pattern) =>
        pattern.reduce((sum, { rest }) => sum + rest, 0) / pattern.length;
      expect(patterns.slice(0, 2).map(late)).toEqual([
        [false, false],
        [true, true],
      ]);
      expect(meanRest(patterns[2])).toBeLessThan(meanRest(patterns[1]));
    },
  );

  test.each(BOSSES)('%s plays its patterns in order, within the caps and the field', (_, kind) => {
    rules.bosses[kind].phases.forEach(({ pattern }, index) => {
      const { world, ship } = arena();
      ship.shield = 1e7;
      const boss = addBoss(world, kind, { phase: index + 1, reload: 0 });
      const signalled = [];
      for (let tick = 0; tick < 4000 && signalled.length < 2 * pattern.length; tick++) {
        signalled.push(...ofType(step(world, []), 'bossSignal').map(({ attack }) => attack));
        expect(world.enemyMissiles.length <= 32 && world.enemies.length <= 16).toBe(true);
        expect(boss.x >= 0 && boss.y >= 0 && boss.y + boss.height <= FIELD.height).toBe(true);
      }
      expect(signalled).toEqual([...pattern, ...pattern].map(({ attack }) => attack));
    });
  });
});

describe('every attack', () => {
  test.each([50, 200])(
    'at %i percent is signalled first, and made in full on a crowded field',
    (speedPercent) => {
      for (const { kind, move, state } of MOVES) {
        const { world, ship } = arena({ speedPercent });
        ship.shield = 1e7;
        const boss = addBoss(world, kind, state);
        for (let count = 0; count < 32; count++)
          addEnemyMissile(world, 40 * count, 20, { dx: -20 });
        for (let count = 0; count < 16; count++) addEnemy(world, 40 * count, 60, { reload: 1 });
        runUntil(world, 'bossSignal');
        run(world, ticksIn(move.signal, world) - 1);
        expect(boss).toMatchObject({ attack: move.attack, shots: 0, minions: 0 });
        expect(ofType(step(world, []), 'bossAttack')).toMatchObject([{ attack: move.attack }]);
        for (let tick = 0; tick < 1000 && boss.attack !== BossAttack.none; tick++) step(world, []);
        expect([boss.shots, boss.minions]).toEqual([
          (move.bursts ?? 0) * (move.angles?.length ?? 1),
          move.count ?? 0,
        ]);
      }
    },
  );

  const places = [
    [0, 0],
    [0, 525],
    [0, 1050],
    [500, 0],
    [500, 300],
    [800, 1050],
  ];
  const escapes = [Key.up, Key.down, Key.right, Key.left].flatMap((key) => [key, key | Key.right]);

  test.each(['laser', 'dash'])(
    'that is a %s hits a pilot who stays, and misses one who reacts in 0.3 s',
    (name) => {
      for (const { kind, state } of MOVES.filter(({ move }) => move.attack === BossAttack[name])) {
        for (const [x, y] of places) {
          const { world, ship } = arena();
          Object.assign(ship, { x: x * PIXEL, y: y * PIXEL });
          addBoss(world, kind, state);
          run(world, 6);
          const hurtHolding = (keys) => {
            const trial = copyWorld(world);
            step(trial, [hold(1, keys)]);
            while (trial.boss.attack !== BossAttack.none) step(trial, []);
            trial.boss = null;
            run(trial, 60);
            return trial.ships[0].health < 100;
          };
          expect(hurtHolding(0), `staying at ${x}, ${y}`).toBe(true);
          expect(escapes.map(hurtHolding), `leaving ${x}, ${y}`).toContain(false);
        }
      }
    },
  );

  test('that is under way when the phase changes is finished', () => {
    const { world } = arena();
    const boss = addBoss(world, BossKind.warden, { reload: 0 });
    const [first, , third] = rules.bosses[BossKind.warden].phases.map(({ pattern }) => pattern[0]);
    runUntil(world, 'bossSignal');
    strike(world, boss, boss.health - 1);
    expect(ofType(runUntil(world, 'bossAttack'), 'bossAttack')).toMatchObject([
      { attack: first.attack },
    ]);
    expect(runUntil(world, 'bossSignal').at(-1).attack).toBe(third.attack);
  });
});
