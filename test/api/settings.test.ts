import { expect, onTestFinished, test, vi } from 'vitest';
import { regionNear } from '../../src/kit/worker/platform/regions.ts';
import { checkSettings, settingsOf } from '../../src/kit/worker/platform/settings.ts';

function keepLogs() {
  const lines = [];
  for (const level of ['log', 'error']) {
    vi.spyOn(console, level).mockImplementation((line) => lines.push(JSON.parse(line)));
  }
  onTestFinished(() => void vi.restoreAllMocks());
  return lines;
}

test.each([1000, '1000', ' 1000\n', '"1000"', '1,000', '1_000', '1 000'])('%j is 1000', (typed) => {
  expect(settingsOf({ MAX_MATCHES: typed }).MAX_MATCHES).toBe(1000);
});

test.each(['', '  '])('%j leaves a variable unset', (typed) => {
  const env = { MAX_SPECTATORS: typed, DEFAULT_REGION: typed, ADMIN_SECRET: typed };
  expect(checkSettings(env)).toEqual(checkSettings({}));
});

test.each(['many', '1.5', '1,5', '-1', '10001', true])('%j is refused by name', (typed) => {
  keepLogs();
  expect(checkSettings({ MAX_MATCHES: typed, MAX_SPECTATORS: '3' })).toMatchObject({
    problem: 'MAX_MATCHES must be a whole number from 0 to 10000.',
    settings: { MAX_MATCHES: 20, MAX_SPECTATORS: 3 },
  });
});

test('every bad variable is in one log line, and a secret is not', () => {
  const lines = keepLogs();
  const env = { ADMIN_SECRET: 'hunter2', DEFAULT_REGION: 'mars', READS_PER_MINUTE: '5' };
  expect(settingsOf(env).ADMIN_SECRET).toBeUndefined();
  const { problem } = checkSettings(env);
  expect(lines).toEqual([{ event: 'bad_configuration', error: problem }]);
  for (const name in env) expect(problem).toContain(`${name} must`);
  expect(problem).not.toContain('hunter2');
});

test('a name that is nearly a variable gets a warning, and no other does', () => {
  const lines = keepLogs();
  const env = { MAX_MATCH: '5', admin_secret: 'hunter2', DB: {}, OUR_OWN: '1', MAX_MATCHES: '5' };
  expect(checkSettings(env).problem).toBe('');
  expect(lines.map(({ warning }) => warning)).toEqual([
    'MAX_MATCH is not a variable. Is it MAX_MATCHES?',
    'admin_secret is not a variable. Is it ADMIN_SECRET?',
  ]);
});

test.each([
  [{ continent: 'NA', longitude: '-122.4' }, 'wnam'],
  [{ continent: 'NA' }, 'enam'],
  [{ continent: 'EU', longitude: '2.3' }, 'weur'],
  [{ continent: 'AS', longitude: '139.7' }, 'apac'],
  [{ continent: 'OC' }, 'oc'],
  [{ continent: 'AN' }, undefined],
  [undefined, undefined],
])('a caller at %j is nearest to %s', (caller, region) => {
  expect(regionNear(caller)).toBe(region);
});
