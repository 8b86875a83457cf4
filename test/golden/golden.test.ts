import { describe, expect, test } from 'vitest';
import { JournalWriter, readJournal } from '../../src/kit/match/journal.ts';
import { shooter } from '../../src/shooter/game.ts';
import { TICKS_PER_SECOND } from '../../src/shooter/sim/index.ts';
import { cases } from './cases.ts';
import { readGolden } from './files.ts';
import { check } from './replay.ts';

test.each(cases)('$name replays to its recorded hashes', ({ name, setup }) => {
  const golden = readGolden(name);
  expect(golden.setup).toEqual(setup);
  expect(check(golden)).toEqual({});
});

describe('the check', () => {
  const golden = () => readGolden('classic-1/slow-solo');
  const edited = (edit) => {
    const writer = new JournalWriter(shooter);
    for (const entry of edit([...readJournal(shooter, Uint8Array.from(golden().journal))])) {
      writer.append(entry);
    }
    return { ...golden(), journal: writer.bytes() };
  };

  test('names the second in which one input differs', () => {
    const tick = 7 * TICKS_PER_SECOND + 3;
    const changed = edited((entries) =>
      entries.with(tick, [{ type: 'keys', seat: 1, keys: 0x1ff }]),
    );
    expect(check(changed)).toMatchObject({ seconds: 7, snapshots: 7 });
  });

  test('fails a journal that stops early', () => {
    const short = edited((entries) => entries.slice(0, 5 * TICKS_PER_SECOND));
    expect(check(short)).toEqual({ seconds: 5, events: 5, keyframes: 5, snapshots: 5 });
  });

  test.each(['seconds', 'events', 'keyframes', 'snapshots'])(
    'notices a wrong hash in %s',
    (part) => {
      const recorded = golden();
      expect(check({ ...recorded, [part]: recorded[part].with(9, 'wrong') })).toEqual({
        [part]: 9,
      });
    },
  );
});
