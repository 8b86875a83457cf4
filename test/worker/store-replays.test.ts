import { expect, test } from 'vitest';
import { readReplay } from '../../src/kit/store/scores/matches.ts';
import { saveReport } from '../../src/kit/store/scores/runs.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { emptyDatabase, report } from './store-support.ts';

/** Every byte value. */
const fileOf = (length) => Uint8Array.from({ length }, (_, at) => (at * 7 + (at >> 8)) % 256);
const same = (a, b) => Buffer.from(a).equals(b);

test('a replay is stored as a blob, not as its hex', async () => {
  const length = 999;
  const db = await emptyDatabase();
  const replay = fileOf(length);
  await saveReport(db, hostedShooter, report('ABCDEFGHJKMN', [], { replay }), 250_000_000);
  const stored = db.prepare('SELECT typeof(file) AS type, length(file) AS length FROM replays');
  expect(await stored.first()).toEqual({ type: 'blob', length });
  expect(same(await readReplay(db, 'ABCDEFGHJKMN'), replay)).toBe(true);
});

test('a replay that was bound as bytes reads the same', async () => {
  const db = await emptyDatabase();
  const replay = fileOf(999);
  await saveReport(
    db,
    hostedShooter,
    report('ABCDEFGHJKMN', [], { replay: fileOf(1) }),
    250_000_000,
  );
  await db
    .prepare('UPDATE replays SET file = ?')
    .bind([...replay])
    .run();
  expect(same(await readReplay(db, 'ABCDEFGHJKMN'), replay)).toBe(true);
});
