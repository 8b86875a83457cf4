import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  BossAttack,
  createWorld,
  FIELD,
  MODES,
  PowerUpKind,
  step,
  Weapon,
} from '../../src/shooter/sim/index.ts';
import { EFFECTS, plain } from '../../src/shooter/web/sound/effects.ts';
import { soundsOf } from '../../src/shooter/web/sound/event-sounds.ts';
import { endOf } from '../../src/shooter/web/sound/tone.ts';
import { MAX_VOICES, VoiceLimit } from '../../src/shooter/web/sound/voices.ts';

function duo() {
  const world = createWorld({ ruleset: MODES.classic, seed: 7, speedPercent: 100 });
  step(
    world,
    [1, 2].map((seat) => ({ type: 'join', seat, run: seat - 1, skin: 0 })),
  );
  return world;
}

const hear = (event, { world = duo(), seat = 1 } = {}) =>
  soundsOf({ x: FIELD.width / 2, y: 0, id: 5, seat: 1, ...event }, world, seat);
const shot = { type: 'missileFired', weapon: Weapon.standard };

test.each([
  ['missileFired', 'weapon', Object.values(Weapon)],
  ['powerUpCollected', 'kind', Object.values(PowerUpKind)],
  ['bossSignal', 'attack', [BossAttack.fan, BossAttack.laser, BossAttack.dash, BossAttack.minions]],
])('%s has a different sound for each %s', (type, field, values) => {
  const effects = values.map((value) => hear({ type, [field]: value })[0].effect);
  expect(new Set(effects).size).toBe(values.length);
});

test('a kill rises in pitch with the combo of the pilot who made it', () => {
  const world = duo();
  const pitches = [1000, 1500, 2000, 2500, 3000].map((combo) => {
    world.ships[1].combo = combo;
    return hear({ type: 'enemyKilled', seat: 2 }, { world })[0].semitones;
  });
  expect(pitches).toEqual([0, 5, 10, 15, 19]);
});

test('a sound comes from its side of the field, and no wider from beyond it', () => {
  const pans = [-9000, 0, FIELD.width / 2, FIELD.width * 2].map((x) => hear({ ...shot, x })[0].pan);
  expect(pans).toEqual([-0.7, -0.7, 0, 0.7]);
});

test('a teammate is quieter than you, and a spectator hears everyone alike', () => {
  const [own, teammate, watched] = [1, 2, 0].map((seat) => hear(shot, { seat })[0].gain);
  expect(teammate).toBeLessThan(own / 2);
  expect(watched).toBe(own);
});

test('a boss dies as loudly for the pilot who did not land the last shot', () => {
  expect(hear({ type: 'bossKilled' }, { seat: 2 })).toEqual(hear({ type: 'bossKilled' }));
});

test('only you hear your charge levels and your low health', () => {
  const effects = (event, seat) => hear(event, { seat }).map(({ effect }) => effect);
  expect(effects({ type: 'chargeLevel', level: 1 }, 1)).toEqual([EFFECTS.chargeLevel]);
  expect(effects({ type: 'chargeLevel', level: 1 }, 2)).toEqual([]);
  expect(effects({ type: 'shipDamaged', health: 80 }, 1)).toEqual([EFFECTS.damaged]);
  expect(effects({ type: 'shipDamaged', health: 20 }, 1)).toEqual([
    EFFECTS.damaged,
    EFFECTS.lowHealth,
  ]);
  expect(effects({ type: 'shipDamaged', health: 20 }, 2)).toEqual([EFFECTS.damaged]);
});

test('ten kills in one frame are one sound, and the next frame but two has room again', () => {
  const limit = new VoiceLimit();
  const admitted = Array.from({ length: 10 }, () => limit.admit(plain(EFFECTS.kill), 0));
  expect(admitted.filter(Boolean)).toHaveLength(1);
  expect(limit.admit(plain(EFFECTS.kill), 0.05)).toBe(true);
});

test('a crowd of teammates leaves room for your gun and for a warning', () => {
  const limit = new VoiceLimit();
  for (const effect of Object.values(EFFECTS)) {
    if (effect.priority !== 'vital') limit.admit({ ...plain(effect), byTeammate: true }, 0);
  }
  expect(limit.admit(plain(EFFECTS.hit), 0)).toBe(false);
  expect(limit.admit(plain(EFFECTS.standard), 0)).toBe(true);
  expect(limit.admit(plain(EFFECTS.bossWarning), 0)).toBe(true);
});

test('no run of sounds passes the limit on voices', () => {
  const asked = fc.tuple(fc.constantFrom(...Object.values(EFFECTS)), fc.boolean(), fc.nat(10));
  const holds = fc.property(fc.array(asked, { minLength: 200, maxLength: 300 }), (run) => {
    const limit = new VoiceLimit();
    const ends = [];
    let now = 0;
    for (const [effect, byTeammate, waitMs] of run) {
      now += waitMs / 1000;
      if (!limit.admit({ ...plain(effect), byTeammate }, now)) continue;
      ends.push(now + Math.max(...effect.tones.map(endOf)));
      expect(ends.filter((end) => end > now).length).toBeLessThanOrEqual(MAX_VOICES.vital);
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 20 });
});
