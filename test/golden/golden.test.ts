import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  BossAttack,
  BossKind,
  MODES,
  PowerUpKind,
  ShotKind,
  TICKS_PER_SECOND,
} from '../../src/game/index.ts';
import { JournalWriter, readJournal } from '../../src/match/journal.ts';
import { decodeWorld, encodeWorld } from '../../src/match/keyframe.ts';
import { cases } from './cases.ts';
import { readGolden } from './files.ts';
import { check, replay } from './replay.ts';

test.each(cases)('$name replays to its recorded hashes', ({ name, setup }) => {
  const golden = readGolden(name);
  expect(golden.setup).toEqual(setup);
  expect(check(golden)).toEqual({ agreed: golden.seconds.length, same: true });
});

test.each(cases)('$name gives a keyframe that is accepted, every second', ({ name }) => {
  for (const { world } of replay(readGolden(name))) {
    if (world.tick % TICKS_PER_SECOND === 0) {
      expect(decodeWorld(encodeWorld(world)).tick).toBe(world.tick);
    }
  }
});

test('every mode has a golden replay', () => {
  const recorded = cases.map(({ setup }) => setup.ruleset);
  expect(recorded).toEqual(expect.arrayContaining(Object.values(MODES)));
});

describe('the check', () => {
  const golden = () => readGolden('classic-1/slow-solo');
  const edited = (edit) => {
    const writer = new JournalWriter();
    for (const entry of edit([...readJournal(Uint8Array.from(golden().journal))])) {
      writer.append(entry);
    }
    return { ...golden(), journal: writer.bytes() };
  };

  test('names the second in which one input differs', () => {
    const tick = 7 * TICKS_PER_SECOND + 3;
    const changed = edited((entries) =>
      entries.with(tick, [{ type: 'keys', seat: 1, keys: 0x1ff }]),
    );
    expect(check(changed)).toEqual({ agreed: 7, same: false });
  });

  test('fails a journal that stops early', () => {
    const short = edited((entries) => entries.slice(0, 5 * TICKS_PER_SECOND));
    expect(check(short)).toEqual({ agreed: 5, same: false });
  });
});

describe('together, the goldens show', () => {
  const events = [];
  const damaging = new Set();
  let runs = 0;
  beforeAll(() => {
    for (const { name } of cases) {
      for (const tick of replay(readGolden(name))) {
        events.push(...tick.events);
        runs = Math.max(runs, tick.world.ships.length + tick.world.docked.length);
        for (const { tally } of tick.world.ships) {
          for (const kind of Object.values(ShotKind)) {
            if (tally.weaponDamage[kind] > 0) damaging.add(kind);
          }
        }
      }
    }
  });
  const seen = (type, field) =>
    new Set(events.filter((event) => event.type === type).map((event) => event[field]));

  test('every type of event', () => {
    // Types do not exist at run time, and a list kept here would miss the next one.
    const source = readFileSync(new URL('../../src/game/events.ts', import.meta.url), 'utf8');
    const types = Array.from(source.matchAll(/type: '(\w+)'/g), ([, type]) => type);
    expect(new Set(events.map(({ type }) => type))).toEqual(new Set(types));
  });

  test.each([
    ['every boss beaten', 'bossKilled', 'kind', Object.values(BossKind)],
    ['every boss attack', 'bossAttack', 'attack', Object.values(BossAttack).slice(1)],
    ['every power-up', 'powerUpCollected', 'kind', Object.values(PowerUpKind)],
    ['every beam', 'beamFired', 'level', [1, 2, 3]],
  ])('%s', (_, type, field, all) => {
    expect(seen(type, field)).toEqual(new Set(all));
  });

  test('damage from every gun and pod', () => {
    expect(damaging).toEqual(new Set(Object.values(ShotKind)));
  });

  test('seats that change hands', () => {
    expect(runs).toBeGreaterThan(4);
  });
});
