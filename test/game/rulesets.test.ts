import { describe, expect, test } from 'vitest';
import { EnemyKind, MODES, rulesetOf } from '../../src/shooter/sim/index.ts';
import { ENEMY_LOOKS } from '../../src/shooter/web/art/enemies.ts';

describe.each(Object.entries(MODES))('the ruleset of %s', (mode, id) => {
  const { enemies, bosses, waves } = rulesetOf(id);

  test('is named after its mode', () => {
    expect(id).toMatch(new RegExp(`^${mode}-\\d+$`));
  });

  // A missing row would otherwise show only when a match reached that wave, and would end it.
  test('has a row for every enemy and boss that it sends', () => {
    const moves = bosses.flatMap(({ phases }) => phases).flatMap(({ pattern }) => pattern);
    for (const sent of [...waves.script.flatMap(({ squads }) => squads), ...moves]) {
      if ('kind' in sent) expect(enemies).toHaveProperty([sent.kind]);
    }
    for (const { boss } of waves.script) {
      if (boss !== undefined) expect(bosses).toHaveProperty([boss]);
    }
  });

  test('has a look for every enemy', () => {
    expect(enemies.length).toBeLessThanOrEqual(ENEMY_LOOKS.length);
  });
});

test('enemy kinds count up from 0, as the rows of their tables do', () => {
  const values = Object.values(EnemyKind);
  expect(values).toEqual([...values.keys()]);
});
