import { execFile } from 'node:child_process';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PLAN } from '../../src/kit/cli/doctor/exam.ts';
import { checkLobby } from '../../src/kit/cli/doctor/lobby.ts';
import { checkMatches } from '../../src/kit/cli/doctor/matches.ts';
import { checkPages } from '../../src/kit/cli/doctor/pages.ts';
import { checkPlatform } from '../../src/kit/cli/doctor/platform.ts';
import { makePilots, openRoom } from '../../src/kit/cli/doctor/setup.ts';
import { toHostedGame } from '../../src/kit/define/to-hosted-game.ts';
import { cliShooter } from '../../src/shooter/cli/game.ts';
import { COMMAND } from '../cli/command.ts';
import { startGameServer } from '../support/game-site.ts';
import { startServer } from '../support/server.ts';
import { diagnose, FAULTY, isTick, startProxy } from './doctor-support.ts';

const JOIN_CODE = 'blue heron lantern';
let faulty;
let single;
let closed;
let defined;
beforeAll(async () => {
  faulty = await startServer({ wrapper: FAULTY });
  single = await startServer({ addressLimits: true, vars: { JOIN_CODE, MAX_MATCHES: 1 } });
  closed = await startServer({ vars: { MAX_MATCHES: 0 } });
  defined = await startGameServer('test/worker/doctor-game.ts', { addressLimits: true });
}, 300_000);
afterAll(() => Promise.all([faulty, single, closed, defined].map((server) => server?.stop())));

async function through(planted, options, server = faulty) {
  const proxy = await startProxy(server, planted);
  return diagnose(proxy.url, options).finally(proxy.stop);
}

const withPilots = (part) => async (exam) => {
  await makePilots(exam);
  await part(exam);
};
const PAGES = { run: checkPages };
const PLATFORM = { run: withPilots(checkPlatform) };
const MATCHES = { run: withPilots(checkMatches) };
const LOBBY = { run: withPilots(async (exam) => checkLobby(exam, (await openRoom(exam)).code)) };
/** For a fault that shows before the lobby has to hibernate. */
const HASTY = { plan: { quietMs: [1] } };

const failure = (detail, remedy) => ({
  status: 'failed',
  detail: expect.stringMatching(detail),
  cause: expect.any(String),
  remedy: expect.stringMatching(remedy),
});
const at = (pattern, edit) => ({
  answer: (path, answer) => pattern.test(path) && edit(answer, path),
});
const count = (server, rows) => server.db.prepare(`SELECT count(*) AS n FROM ${rows}`).first('n');
const events = (server, name) => server.logs.filter(({ event }) => event === name);

const doctor = (...words) =>
  new Promise((resolve) => {
    execFile(process.execPath, [COMMAND, 'doctor', ...words], (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });

// Most of a run is waiting, so they all wait together.
describe.concurrent('slow runs', () => {
  test('a private server with one slot and the default limits is well, and is left tidy', async () => {
    const report = await diagnose(single.url, { joinCode: ' Blue Heron  lantern' });
    expect(report.unwell).toEqual([]);
    expect(report.ok).toBe(true);
    expect(report.of.hibernation.detail).toMatch(/left memory.*2 sockets and 2 seats/);
    expect(report.of.replays.detail).toMatch(/^3 /);
    expect(report.of['rate limits'].detail).toMatch(/refused after/);
    for (const stream of ['snapshots', 'inputs', 'relay']) {
      expect(report.figures.streams[stream]).toMatchObject({ resets: 0, drops: 0 });
      expect(report.figures.streams[stream].ticks).toBeGreaterThan(0);
    }
    expect(Object.keys(report.figures.coldStartMs)).toHaveLength(4);
    expect(report.left.join()).toMatch(/4 private rooms.*60 minutes.*3 unranked replays.*30 days/);
    for (const table of ['pilots', 'runs', 'bests']) expect(await count(single, table)).toBe(0);
    expect(events(single, 'match_ended')).toHaveLength(3);
  });

  test('a defined game with a minimum is well, and needs --game', async () => {
    const [report, unnamed] = await Promise.all([
      diagnose(defined.url, { game: toHostedGame(defined.site.game) }),
      diagnose(defined.url),
    ]);
    expect(report.unwell).toEqual([]);
    expect(report.of.snapshots.status).toBe('inapplicable');
    expect(report.of.hibernation.detail).toMatch(/3 sockets and 3 seats/);
    expect(unnamed.of.invites).toMatchObject(failure(/no mode "classic"/, /--game/));
    expect(await count(defined, 'pilots')).toBe(0);
  });

  test('a lobby that stays in memory', async () => {
    const plan = { quietMs: [22_000] };
    const { of } = await through({ fault: 'sleepless' }, { ...LOBBY, plan });
    expect(of.hibernation).toMatchObject(failure(/stayed in memory/, /wrangler tail/));
  });

  test('sockets that are dropped while idle', async () => {
    const downstream = (real, client) =>
      real.on('data', (frames) => frames.includes('pong') && client.destroy());
    const { of } = await through({ downstream });
    for (const name of ['hibernation', 'social'])
      expect(of[name]).toMatchObject(failure(/While idle/, /idle timeout/));
    expect(of['tidy up'].status).toBe('passed');
  });

  test('late alarms', async () => {
    const plan = { maxAlarmLateMs: PLAN.maxAlarmLateMs };
    const { of } = await through({ fault: 'alarm' }, { ...MATCHES, plan });
    expect(of.alarms).toMatchObject(failure(/Lateness/, /ALWAYS_AWAKE/));
  });

  test('a reset in mid-match', async () => {
    const { of, figures } = await through(
      { fault: 'reset' },
      { ...MATCHES, plan: { playMs: 6000 } },
    );
    expect(of.inputs).toMatchObject(failure(/reset in mid-match/, /TICKS_PER_ALARM/));
    expect(of.relay).toMatchObject(failure(/reset in mid-match/, /ALWAYS_AWAKE/));
    expect(figures.streams.relay.resets).toBeGreaterThan(0);
    expect(of['tidy up'].status).toBe('passed');
  });

  test('stalled frames', async () => {
    const downstream = (real) =>
      real.on('data', function stallAtFirstTick(frames) {
        if (!isTick(frames)) return;
        real.off('data', stallAtFirstTick).pause();
        setTimeout(() => real.resume(), 2500);
      });
    const plan = { playMs: 4000, maxStallMs: PLAN.maxStallMs };
    const { of, ok } = await through({ downstream }, { ...MATCHES, plan });
    expect([ok, of.inputs.detail]).toEqual([false, expect.stringMatching(/No tick came for/)]);
  });

  test('replays that are corrupted or missing', async () => {
    const gone = JSON.stringify({ error: { code: 'replay_expired', message: 'Gone.' } });
    const [corrupted, missing] = await Promise.all(
      [
        ({ body }) => body.writeUInt8(body[40] ^ 1, 40),
        (answer) => Object.assign(answer, { status: 404, body: gone }),
      ].map((edit) => through(at(/^\/api\/replays/, edit), MATCHES)),
    );
    expect(corrupted.unwell).toMatchObject([failure(/checksum is wrong/, /proxy/)]);
    expect(missing.unwell).toMatchObject([failure(/404/, /REPLAY_BUDGET_BYTES/)]);
  });
});

describe.concurrent('faults', () => {
  test('rules that differ under one id', async () => {
    const game = { ...cliShooter, hash: () => 1 };
    const { of } = await diagnose(faulty.url, { ...MATCHES, game, plan: { playMs: 4000 } });
    expect(of.inputs).toMatchObject(failure(/world differed/, /--game/));
    expect(of.replays).toMatchObject(failure(/recorded result/, /--game/));
  });

  test('an older release gets a line for each thing that it cannot say', async () => {
    const body = JSON.stringify({ error: { code: 'not_found', message: 'Nothing.' } });
    const older = at(/diagnostics$/, (answer) => Object.assign(answer, { status: 404, body }));
    const { ok, unwell } = await through(older, HASTY);
    expect(ok).toBe(false);
    expect(unwell.map(({ check }) => check).sort()).toEqual(
      ['alarms', 'cron', 'hibernation', 'rate limits', 'settings'].sort(),
    );
    for (const finding of unwell)
      expect(finding).toMatchObject({ status: 'skipped', cause: expect.stringMatching(/older/) });
  });

  test('Ctrl-C in mid-match leaves no pilot and no match', async () => {
    const stop = new AbortController();
    const pilots = [];
    const answer = (path, { body }, method) => {
      if (method === 'POST' && path === '/api/pilots') pilots.push(JSON.parse(body).id);
      if (/rooms.*diagnostics/.test(path)) stop.abort();
    };
    const report = await through({ answer }, { ...MATCHES, listener: { stop: stop.signal } });
    expect(report).toMatchObject({ ok: false, interrupted: true });
    expect(report.of['tidy up'].status).toBe('passed');
    expect(report.left.join()).toMatch(/replay/);
    expect(pilots).toHaveLength(3);
    for (const id of pilots) expect((await faulty.api(`/api/pilots/${id}`)).status).toBe(404);
  });

  test('pilots that cannot be deleted are owned up to', async () => {
    const answer = (_, given, method) =>
      method === 'DELETE' && Object.assign(given, { status: 502, body: '' });
    const { of, left } = await through({ answer }, PLATFORM);
    expect(of['tidy up']).toMatchObject(failure(/3 pilots could not be deleted/, /no harm/));
    expect(left).toHaveLength(3);
  });

  test('MAX_MATCHES of 0', async () => {
    const { of } = await diagnose(closed.url, MATCHES);
    expect(of.relay).toMatchObject(failure(/did not start/, /Raise MAX_MATCHES,/));
    expect([of.alarms.status, of.replays.status]).toEqual(['skipped', 'skipped']);
  });

  test('upgrades that are refused', async () => {
    const { of } = await through({ upgrade: () => 403 });
    for (const name of ['round trip', 'snapshots', 'inputs', 'relay', 'social'])
      expect(of[name]).toMatchObject(failure(/upgrade was answered with 403/, /WebSockets on/));
    expect(of['tidy up'].status).toBe('passed');
  });

  test('a wrong PUBLIC_URL', async () => {
    const { of } = await through({ fault: 'publicUrl', upgrade: () => 403 });
    expect(of.invites).toMatchObject(failure(/elsewhere\.example/, /PUBLIC_URL to http:\/\/127/));
    expect(of.assets.status).toBe('passed');
  });

  test.for([
    ['database', 'health', /database/, /d1_databases/],
    ['variable', 'health', /MAX_MATCHES must be/, /\[vars\]/],
    ['misspelt', 'settings', /MAX_MATCHES/, /Rename/, PLATFORM],
    ['unbound', 'rate limits', /QUICK_JOINS_PER_MINUTE/, /ratelimits/, PLATFORM],
    ['address', 'rate limits', /CF-Connecting-IP/, /transform/, PLATFORM],
  ])('a Worker with the fault "%s"', async ([fault, check, detail, remedy, options]) => {
    const { of, ok } = await through({ fault }, options);
    expect([ok, of[check]]).toMatchObject([false, failure(detail, remedy)]);
  });

  test('a cron that does not run', async () => {
    const { id } = await closed.newPilot();
    await closed.db.prepare("INSERT INTO room_visits VALUES (?, 'ABC234', 1)").bind(id).run();
    const { unwell } = await diagnose(closed.url, PLATFORM);
    expect(unwell).toMatchObject([failure(/sweep/, /\[triggers\]/)]);
  });

  test('a lazy chunk that is missing', async () => {
    const html = await (await fetch(faulty.url)).text();
    const answer = (path, given) => {
      if (/^\/assets\/.*\.js$/.test(path) && !html.includes(path)) given.status = 404;
    };
    const { unwell } = await through({ answer }, PAGES);
    expect(unwell).toMatchObject([failure(/\/assets\/.* gave 404/, /Deploy again/)]);
  });

  const header = (name, value) => (answer) => Object.assign(answer.headers, { [name]: value });
  test.for([
    ['assets', /came as text\/plain/, /\.css$/, header('content-type', 'text/plain')],
    ['headers', /not cached/, /\.css$/, header('cache-control', 'no-cache')],
    ['headers', /page may be cached/, /^\/$/, header('cache-control', 'max-age=14400')],
    ['headers', /Content-Security-Policy/, /^\/$/, header('content-security-policy', '')],
    ['missing file', /200, not 404/, /doctor/, (answer) => Object.assign(answer, { status: 200 })],
  ])('%s: %s', async ([check, detail, path, edit]) => {
    const { unwell } = await through(at(path, edit), PAGES);
    expect(unwell).toMatchObject([{ check, ...failure(detail, /./) }]);
  });

  test('a private server says that it needs its code', async () => {
    const [none, wrong] = await Promise.all([
      diagnose(single.url),
      diagnose(single.url, { joinCode: 'another' }),
    ]);
    expect([none.ok, none.of.pilots.status]).toEqual([false, 'skipped']);
    expect(none.of.pilots.remedy).toMatch(/--join-code/);
    expect(wrong.of.pilots).toMatchObject(failure(/403/, /--join-code/));
  });

  test('a server that never answers does not hang it', async () => {
    const silent = { answer: () => new Promise(() => {}) };
    const waited = await through(silent, { plan: { patienceMs: 200 } });
    expect(waited.of.health).toMatchObject(failure(/no whole answer/, /address/));
    const overdue = await through(silent, { plan: { deadlineMs: 200 } });
    expect([overdue.ok, overdue.of.time.status]).toEqual([false, 'failed']);
  });

  test('the command prints nothing raw, only JSON with --json, and exits with 1', async () => {
    const message = 'No\u001b[2J\u009b\u202e';
    const body = JSON.stringify({ error: { code: 'unavailable', message } });
    const proxy = await startProxy(
      faulty,
      at(/health/, (answer) => Object.assign(answer, { status: 503, body })),
    );
    const pasted = `${proxy.url.replace('http://', '')}/r/ABC234/`;
    const [plain, json] = await Promise.all([doctor(pasted), doctor(pasted, '--json')]);
    proxy.stop();
    expect([plain.status, json.status]).toEqual([1, 1]);
    expect(plain.stdout).toMatch(/FAILED +health.*\n +Likely cause: .*\n +To mend it: /);
    expect(plain.stdout + plain.stderr + json.stdout + json.stderr).toMatch(/^[\n -~]+$/);
    const { url, ok, checks } = JSON.parse(json.stdout);
    expect([url, ok, checks[0].detail]).toEqual([
      proxy.url,
      false,
      expect.stringContaining(message),
    ]);
  });
});
