// The doctor's parts that need no server. test/worker/doctor.test.ts plants faults in a real one.
import { appendFileSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { Command } from 'commander';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { addWrangler } from '../../src/kit/cli/commands/wrangler.ts';
import { parseAddress } from '../../src/kit/cli/doctor/address.ts';
import { PLAN } from '../../src/kit/cli/doctor/exam.ts';
import { refusal } from '../../src/kit/cli/doctor/http.ts';
import { runDoctor } from '../../src/kit/cli/doctor/index.ts';
import { judgeTiming } from '../../src/kit/cli/doctor/timing.ts';
import { deployGame } from '../../src/kit/cli/hosting/deploy.ts';
import { runWrangler } from '../../src/kit/cli/hosting/run-wrangler.ts';
import { AlarmMeter } from '../../src/kit/worker/objects/alarm-meter.ts';

vi.mock('../../src/kit/cli/doctor/index.ts');
vi.mock('../../src/kit/cli/hosting/deploy.ts');
vi.mock('../../src/kit/cli/hosting/run-wrangler.ts');
vi.mock('../../src/kit/cli/wrangler-config.ts');
vi.mock('../../src/kit/cli/interruption.ts', () => ({
  interruption: () => new AbortController().signal,
}));
afterEach(() => {
  vi.restoreAllMocks();
  vi.resetAllMocks();
  vi.unstubAllEnvs();
});

test.each([
  ['play.example.com', 'https://play.example.com'],
  [' Play.Example.com/ ', 'https://play.example.com'],
  ['<play.example.com/r/ABC234>.', 'https://play.example.com'],
  ['Join me: https://play.example.com/r/ABC234!', 'https://play.example.com'],
  ['localhost:8787', 'http://localhost:8787'],
  ['127.0.0.1:8787/', 'http://127.0.0.1:8787'],
  ['[::1]:8787', 'http://[::1]:8787'],
])('%s is the server %s', (typed, origin) => expect(parseAddress(typed)).toBe(origin));

test.each(['', 'ABC234', 'two words', 'ftp://example.com', 'localhost:port'])(
  '"%s" is no address',
  (typed) => expect(() => parseAddress(typed)).toThrow('must be an address'),
);

test.each([
  [302, { Location: 'https://team.example/login' }, '', /Access/],
  [403, { 'CF-Mitigated': 'challenge' }, '', /challenge/],
  [429, {}, 'error code: 1027', /free plan/],
  [503, {}, '<title>Error 1102</title>', /CPU/],
  [502, {}, 'Bad Gateway', /proxy/],
  [404, {}, 'Not found', /other than the Worker/],
])('a %i that is not from Edgewing has its own cause', (status, headers, body, cause) => {
  const answer = { asked: 'GET /', status, headers: new Headers(headers), body: Buffer.from(body) };
  expect(refusal(answer).advice.cause).toMatch(cause);
});

describe('the timing of a match', () => {
  /** `arrive` turns the time at which a frame is due into the time at which it comes. */
  function verdict(arrive, { tickRate = 20, stream = 'inputs', every = 1, ownStallMs = 0 } = {}) {
    const arrivals = Array.from({ length: (12 * tickRate) / every }, (_, index) => {
      const tick = (index + 1) * every;
      return { tick, at: arrive((tick * 1000) / tickRate) };
    });
    const played = { stream, arrivals, from: arrive(0), to: arrivals.at(-1).at, ownStallMs };
    try {
      judgeTiming({ game: { tickRate }, plan: PLAN }, played);
      return 'passed';
    } catch ({ status, message }) {
      return `${status}: ${message}`;
    }
  }
  const stalled = (ms) => (due) => (due > 4000 ? Math.max(due, 4000 + ms) : due);

  test('passes over a far link with jitter and a hiccup, at any tick rate', () => {
    const far = (due) => stalled(900)(due) + 200 + ((due * 7) % 15);
    for (const tickRate of [1, 20, 60]) expect(verdict(far, { tickRate })).toBe('passed');
    expect(verdict(far, { stream: 'relay', every: 30 })).toBe('passed');
  });

  test('fails on a stall, on bursts and on a slow pace', () => {
    expect(verdict(stalled(2000))).toMatch(/^failed: No tick came for 2000 ms/);
    expect(verdict((due) => Math.ceil(due / 500) * 500)).toMatch(/^failed: .*bursts/);
    expect(verdict((due) => due * 2)).toMatch(/^failed: .*10 ticks a second/);
  });

  test('does not blame the server for a stall of its own, nor pass it', () => {
    expect(verdict(stalled(2000), { ownStallMs: 1900 })).toMatch(/^skipped/);
  });
});

test('an alarm counts as late when it comes, while it is awaited, and when it is set again', () => {
  let now = 0;
  const meter = new AlarmMeter({ now: () => now, setAlarm() {} });
  meter.timing.setAlarm(500);
  meter.timing.setAlarm(100);
  expect(meter.read()).toEqual([]);
  now = 130;
  meter.fired();
  meter.timing.setAlarm(200);
  now = 6200;
  expect(meter.read()).toEqual([30, 6000]);
  meter.timing.setAlarm(6201);
  expect(meter.read()).toEqual([30, 6000]);
});

describe('deploy', () => {
  const TARGETS = ['https://edgewing.me.workers.dev', 'schedule: 17 * * * *'];

  async function deploy(words, { targets = TARGETS, succeeds = true, typed } = {}) {
    vi.mocked(runWrangler).mockImplementation(async (_, __, { WRANGLER_OUTPUT_FILE_PATH }) => {
      for (const entry of [{ type: 'wrangler-session' }, { type: 'deploy', targets }])
        appendFileSync(WRANGLER_OUTPUT_FILE_PATH, `${JSON.stringify(entry)}\n`);
      return succeeds;
    });
    vi.mocked(deployGame).mockResolvedValue(succeeds ? { url: 'https://dash.example' } : null);
    vi.mocked(runDoctor).mockResolvedValue({ ok: true });
    vi.stubEnv('CI', '');
    vi.stubEnv('npm_lifecycle_event', '');
    for (const name of ['stdin', 'stdout']) {
      const stream = Object.assign(new PassThrough(), { isTTY: typed !== undefined });
      vi.spyOn(process, name, 'get').mockReturnValue(stream);
    }
    process.stdin.end(typed);
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    log.mockClear();
    const program = new Command();
    addWrangler(program, 'the built-in game');
    await program.parseAsync(['deploy', ...words], { from: 'user' });
    return log.mock.calls.join('\n').trim();
  }

  test('prints the command where it cannot ask', async () => {
    expect(await deploy([])).toMatch(/npx edgewing doctor https:\/\/edgewing\.me\.workers\.dev$/);
    const targets = [...TARGETS, '*.example.com/*', 'play.example.com (custom domain)'];
    expect(await deploy([], { targets })).toMatch(/doctor https:\/\/play\.example\.com$/);
    expect(await deploy([], { targets: [], typed: '\n' })).toMatch(/doctor URL$/);
    expect(await deploy(['--game', 'my game.ts'])).toMatch(/dash\.example --game 'my game\.ts'$/);
    expect(runDoctor).not.toHaveBeenCalled();
  });

  test('asks on a terminal', async () => {
    for (const typed of ['n\n', '']) expect(await deploy([], { typed })).toMatch(/edgewing doctor/);
    expect(runDoctor).not.toHaveBeenCalled();
    await deploy(['--game', 'game.ts'], { typed: '\n' });
    expect(vi.mocked(runDoctor).mock.calls).toMatchObject([
      ['the built-in game', 'https://dash.example', { game: 'game.ts' }],
    ]);
  });

  test('offers nothing after a dry run or a failure', async () => {
    for (const game of [[], ['--game', 'game.ts']]) {
      expect(await deploy([...game, '--dry-run'])).toBe('');
      expect(await deploy(game, { succeeds: false })).toBe('');
    }
  });
});
