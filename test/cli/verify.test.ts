import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { errorBody } from '../../src/kit/api/errors.ts';
import { decodeReplay, encodeReplay } from '../../src/kit/match/replay.ts';
import { playMatch } from '../../src/public/bots.ts';
import { shooter } from '../../src/shooter/game.ts';
import { PROJECT_ROOT } from '../support/bundle.ts';
import { COMMAND } from './command.ts';

const MATCH_ID = '7KQ2M9XW4HTB';
const CONTROL = /(?!\n)\p{C}/u;

const pilots = [{ skill: 'good' }, { skill: 'middling' }];
const headless = playMatch({ seed: 11, pilots, maxTicks: 500 }).replay;
const played = decodeReplay(shooter, headless);
const replay = {
  ...played,
  matchId: MATCH_ID,
  finishedAt: 1_797_422_400_000,
  crew: ['ADA23456', 'BEA23456'].map((pilotId, run) => ({
    ...played.crew[run],
    pilotId,
    bot: run === 1,
  })),
};
const [ada, bea] = replay.crew;
const file = encodeReplay(replay);

const folder = mkdtempSync(join(tmpdir(), 'edgewing-verify-'));
afterAll(() => rmSync(folder, { recursive: true }));

function run(program, args, cwd) {
  return new Promise((resolve) => {
    execFile(program, args, { cwd }, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

const edgewing = (...args) => run(process.execPath, [COMMAND, ...args], PROJECT_ROOT);

function saved(bytes, name = 'match.replay') {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

const verifyChanged = (changes) =>
  edgewing('verify', saved(encodeReplay({ ...replay, ...changes })));

async function serve(answer) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

async function verifyServed(answer, ...options) {
  const { origin } = await serve((_, response) => answer(response));
  return edgewing('verify', `${origin}/replays/${MATCH_ID}`, ...options);
}

function expectVerified({ status, stdout, stderr }) {
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toMatch(new RegExp(`^ADA23456 +${ada.score} +${ada.score}$`, 'm'));
  expect(stdout).toMatch(new RegExp(`^BEA23456 \\(bot\\) +${bea.score} +${bea.score}$`, 'm'));
  expect(stdout).toContain('Verified');
}

/** One line, so no stack either. */
function expectFailure({ status, stdout, stderr }, cause) {
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(cause)]);
  expect(stderr).not.toMatch(CONTROL);
}

describe('a file', () => {
  test('is found from where npm was run, and gives each score', async () => {
    saved(file, 'my best run.replay');
    const npm = ['--prefix', PROJECT_ROOT, '--silent', 'run', 'edgewing', '--'];
    const result = await run('npm', [...npm, 'verify', 'my best run.replay'], folder);
    expect(Math.min(ada.score, bea.score)).toBeGreaterThan(0);
    expectVerified(result);
    expect(result.stdout).toContain(`Match ${MATCH_ID}: classic (classic-1), 100% speed, 0:25`);
  });

  test('with a raised score is a mismatch that names the pilot', async () => {
    const result = await verifyChanged({ crew: [{ ...ada, score: 999_999 }, bea] });
    expect(result.status).toBe(1);
    expect(result.stdout).toMatch(new RegExp(`^ADA23456 +999999 +${ada.score} +differs$`, 'm'));
    expect(result.stdout).not.toContain('Verified');
    expect(result.stderr).toBe('Mismatch: the rerun gives a different score for ADA23456.\n');
  });

  test('whose scores agree but whose world does not is a mismatch', async () => {
    const result = await verifyChanged({ hash: (replay.hash ^ 1) >>> 0 });
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('different world') });
  });

  test.each([
    ['damaged', file.with(100, file[100] ^ 1)],
    ['cut short', file.subarray(0, -9)],
    ['too new', file.with(8, 9).with(9, 9)],
    ['not an Edgewing replay', '<!doctype html>'],
  ])('that is %s is refused as such', async (cause, bytes) => {
    expectFailure(await edgewing('verify', saved(bytes)), cause);
  });

  test('larger than any buffer is refused as oversized', async () => {
    const path = saved(file, 'sparse.replay');
    truncateSync(path, 2 ** 33);
    expectFailure(await edgewing('verify', path), 'too large');
  });

  test.each([
    ['no such file', join(folder, 'absent.replay')],
    ['it is a folder', folder],
    ['needs http://', `127.0.0.1:8787/replays/${MATCH_ID}`],
  ])('that cannot be read says "%s"', async (cause, path) => {
    expectFailure(await edgewing('verify', path), cause);
  });

  test('puts no control character on the terminal', async () => {
    const { stdout, stderr } = await verifyChanged({
      matchId: '\u001b[2J\r',
      mode: '\u009b31m\u202e\nVerified',
      crew: [{ ...ada, pilotId: '\u001b[8m\u0007', score: 1 }, bea],
    });
    expect(stderr).toContain('\\u{1b}[8m');
    expect(stdout + stderr).not.toMatch(CONTROL);
    expect(stdout).not.toMatch(/^Verified/m);
    const setup = { ...replay.setup, ruleset: 'next\u009b2J' };
    expectFailure(await verifyChanged({ setup }), 'too new');
  });
});

describe('an address', () => {
  test.each([
    `ORIGIN/api/replays/${MATCH_ID}`,
    `ORIGIN/replays/${MATCH_ID}/?t=30#boss`,
    ` <ORIGIN/replays/${MATCH_ID}>.\u200e\n`,
    `Watch this: ORIGIN/replays/${MATCH_ID.toLowerCase()}&utm_source=chat what a run!`,
    'ORIGIN/replays/shared.replay?key=1',
  ])('pasted as %j is verified', async (pasted) => {
    const paths = [`/api/replays/${MATCH_ID}`, '/replays/shared.replay?key=1'];
    const { origin } = await serve(({ url }, response) =>
      response.end(paths.includes(url) ? file : '<!doctype html>'),
    );
    expectVerified(await edgewing('verify', pasted.replace('ORIGIN', origin)));
  });

  test("that is refused gives the server's reason, as text", async () => {
    const body = JSON.stringify(errorBody('replay_expired', 'It has expired.\u001b[2J'));
    const result = await verifyServed((response) => response.writeHead(404).end(body));
    expectFailure(result, 'answered 404: It has expired.');
  });

  test('behind a failing proxy gives the status', async () => {
    const result = await verifyServed((response) => response.writeHead(502).end('<h1>Oops</h1>'));
    expectFailure(result, 'answered 502: Bad Gateway');
  });

  test('that never stops sending is refused as oversized', async () => {
    function* forever() {
      for (;;) yield Buffer.alloc(65_536);
    }
    const result = await verifyServed((response) => Readable.from(forever()).pipe(response));
    expectFailure(result, 'too large');
  });

  test('that hangs up halfway is a cut download', async () => {
    const result = await verifyServed((response) =>
      response.write(file.subarray(0, 50), () => response.socket.end()),
    );
    expectFailure(result, 'download was cut short');
  });

  test('that never answers is given up on', async () => {
    expectFailure(await verifyServed(() => {}, '--timeout', '1'), 'longer than 1 s');
  });

  test('whose server has stopped cannot be connected to', async () => {
    const { server, origin } = await serve();
    await once(server.close(), 'close');
    expectFailure(await edgewing('verify', `${origin}/replays/${MATCH_ID}`), 'Cannot connect');
  });

  test('that is malformed is called so', async () => {
    expectFailure(await edgewing('verify', 'http://127.0.0.1:port/x'), 'not a valid address');
  });
});

describe('usage', () => {
  test.each([
    [['--help'], 0, 'verify [options] <file-or-url>'],
    [['verify', '--help'], 0, 'Exit status'],
    [['verify'], 2, 'missing required argument'],
    [['verfy'], 2, 'Did you mean verify?'],
    [['verify', 'x', '--timeout', 'soon'], 2, 'whole number from 1 to 3600'],
  ])('%j exits with %i and says "%s"', async (args, status, text) => {
    const result = await edgewing(...args);
    expect(result.status).toBe(status);
    expect(result.stdout + result.stderr).toContain(text);
  });
});

test('the replay of a headless match verifies as it is', async () => {
  const { status, stdout } = await edgewing('verify', saved(headless));
  expect(status).toBe(0);
  expect(stdout).toMatch(new RegExp(`^BOT00001 \\(bot\\) +${ada.score} +${ada.score}$`, 'm'));
});
