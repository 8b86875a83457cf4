import { expect, test, vi } from 'vitest';
import { removeScore } from '../../src/kit/store/moderation.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { openStore } from './support.ts';

test("a crew of sixteen loses its score within one invocation's 50 queries", async () => {
  const { db, fly, board, column } = await openStore(hostedShooter, 16);
  const crew = Array.from({ length: 16 }, (_, at) => `P${at}`).sort();
  const together = (matchId, score) =>
    fly(null, matchId, Object.fromEntries(crew.map((id) => [id, score])), {
      mode: 'expedition',
      crew,
    });
  await together('M1', 100);
  await together('M2', 900);

  const prepared = vi.spyOn(db, 'prepare');
  expect(await removeScore(db, hostedShooter, 'P7', 'M2')).toBe(900);
  expect(prepared.mock.calls.length).toBeLessThan(50);
  expect(await board({ mode: 'expedition' })).toEqual([`${crew.join('+')} 100`]);
  expect(await column('SELECT total_score FROM careers')).toEqual(Array(16).fill(100));
});
