import { describe, expect, test, vi } from 'vitest';
import { ADDRESS_LIMITS } from '../../src/kit/api/limits.ts';
import { foldJoinCode } from '../../src/kit/api/text/join-code.ts';
import { Guesses, WRONG_CODES_AT_ONCE } from '../../src/kit/directory/guesses.ts';
import { withinLimit } from '../../src/kit/worker/http/address-limits.ts';
import { requireJoinCode } from '../../src/kit/worker/http/join-code.ts';
import { checkSettings, settingsOf } from '../../src/kit/worker/platform/settings.ts';

vi.mock('../../src/kit/worker/platform/log.ts');

describe('a join code', () => {
  test.each([
    ['Blue Otter', ' blueotter\n'],
    ['Blue Otter', '“BLUE–OTTER”.'],
    ['Blue Otter', '`blue\u00A0ot\u200Bter`'],
    ['Blue Otter', 'Ｂｌｕｅ_Ｏｔｔｅｒ'],
    ['100% 42', '100%42'],
    ['crème brûlée', 'CRE\u0300ME BRULEE'],
    ['Straße', 'STRASSE'],
    ['İzmir ılık', 'IZMIR ILIK'],
    ['οδός μας', 'ΟΔΟΣΜΑΣ'],
    ['2024', '٢٠٢٤'],
  ])('%s may be typed as %j', (code, typed) => {
    expect(foldJoinCode(typed)).toBe(foldJoinCode(code));
  });

  test('keeps the letters, vowel signs and symbols that tell codes apart', () => {
    const codes = ['otter', 'otters', 'otter$', 'otter🦦', 'कम', 'काम'];
    expect(new Set(codes.map(foldJoinCode)).size).toBe(codes.length);
  });

  test('of digits may arrive as a JSON number, which drops zeros in front and digits behind', async () => {
    const DIRECTORY = { idFromName: String, get: () => ({ admitGuess: () => true }) };
    const ask = (JOIN_CODE, typed) =>
      requireJoinCode({ env: { JOIN_CODE, DIRECTORY }, req: { header: () => '' } }, typed);
    await ask('0042', 42);
    await ask('12345678901234567891', Number('12345678901234567891'));
    await expect(ask('0042', '42')).rejects.toMatchObject({ code: 'join_code_wrong' });
    await expect(ask('0042', 43)).rejects.toMatchObject({ code: 'join_code_wrong' });
  });

  test.each(['?!', true, 2 ** 60, 'x'.repeat(101)])(
    '%j stops the server, which so stays shut',
    (JOIN_CODE) => {
      const { problem } = checkSettings({ JOIN_CODE });
      expect(problem).toMatch(/^JOIN_CODE must be/);
      expect(problem).not.toContain(String(JOIN_CODE));
    },
  );
});

describe('wrong codes', () => {
  function counter(rows = new Map()) {
    const storage = { list: () => rows, put: rows.set.bind(rows), delete: rows.delete.bind(rows) };
    const guesses = new Guesses(storage);
    const admitted = (length, isRight, now, address = 'office') =>
      Array.from({ length }).filter(() => guesses.admit(address, isRight, now)).length;
    return { rows, admitted };
  }

  test('are all that counts, and past the limit shut out right ones too, even after a restart', () => {
    const { rows, admitted } = counter();
    expect([admitted(500, true, 0), rows.size]).toEqual([500, 0]);
    expect(admitted(500, false, 0)).toBe(WRONG_CODES_AT_ONCE);
    expect([admitted(1, true, 0), admitted(1, true, 0, 'home')]).toEqual([0, 1]);
    expect(counter(rows).admitted(1, true, 1000)).toBe(0);
  });

  test('are allowed again at ten a minute, and are then forgotten', () => {
    const { rows, admitted } = counter();
    admitted(500, false, 0);
    expect([admitted(500, true, 60_000), admitted(500, false, 60_000)]).toEqual([500, 10]);
    admitted(1, true, 360_000, 'home');
    expect(rows.size).toBe(0);
  });
});

describe('a crowd at one address', () => {
  test.each([
    [{}, 20, 8],
    [{ PEOPLE_PER_ADDRESS: '100' }, 120, 108],
    [{ JOIN_CODE: 'otter', MAX_MATCHES: '' }, 120, 108],
    [{ JOIN_CODE: 'otter', MAX_MATCHES: '20' }, 20, 108],
    [{ JOIN_CODE: 'otter', MAX_MATCHES: 0, MAX_MATCHES_PER_ADDRESS: 8 }, 0, 8],
    [{ JOIN_CODE: 'otter', PEOPLE_PER_ADDRESS: 0 }, 20, 8],
  ])('with %j has caps of %i and %i', (vars, MAX_MATCHES, MAX_MATCHES_PER_ADDRESS) => {
    expect(settingsOf(vars)).toMatchObject({ MAX_MATCHES, MAX_MATCHES_PER_ADDRESS });
  });

  test.each(Object.keys(ADDRESS_LIMITS))(
    'of a hundred gets ten times %s, unless it limits guessing',
    async (name) => {
      async function allowed(vars) {
        const counts = new Map();
        const limit = ({ key }) => ({
          success: counts.set(key, (counts.get(key) ?? 0) + 1).get(key) <= 3,
        });
        const c = { env: { ...vars, [name]: { limit } }, req: { header: () => '192.0.2.1' } };
        const answers = await Promise.all(Array.from({ length: 50 }, () => withinLimit(c, name)));
        return answers.filter(Boolean).length;
      }
      expect(await allowed({})).toBe(3);
      expect(await allowed({ PEOPLE_PER_ADDRESS: 100 })).toBe(
        /RECOVERIES|ADMIN/.test(name) ? 3 : 30,
      );
    },
  );
});

test("a site's name and welcome are one clean line each, within their limits", () => {
  expect(
    settingsOf({ SITE_NAME: ' "The\n\u202EPit" ', WELCOME: 'This is "The Pit"' }),
  ).toMatchObject({
    SITE_NAME: 'The Pit',
    WELCOME: 'This is "The Pit"',
  });
  expect(settingsOf({ SITE_NAME: 1337, WELCOME: ' ' })).toMatchObject({
    SITE_NAME: '1337',
    WELCOME: undefined,
  });
  expect(checkSettings({ SITE_NAME: '🦦'.repeat(80), WELCOME: 'x'.repeat(301) }).problem).toBe(
    'WELCOME must be text of at most 300 characters.',
  );
});
