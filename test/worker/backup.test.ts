import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { inspect } from '../../src/kit/cli/backup/file.ts';
import { MAX_REPLAY_BYTES } from '../../src/kit/match/replay.ts';
import { COMMAND } from '../cli/command.ts';
import released from '../fixtures/formats/0.1.0/database.json';
import { startCloudflare } from '../support/cloudflare-api.ts';
import { gameSource } from '../support/game-folder.ts';
import { startServer } from '../support/server.ts';
import { eventually } from './room-support.ts';

const folder = mkdtempSync(join(tmpdir(), 'edgewing backup '));
const at = (...path) => join(folder, ...path);
const FILE = "Ada's first backup.sql";

/** Valid JSON, as a crew's id must be, with both a line break and a typed \n. */
const AWKWARD = `["it's; -- \\n \\r \\\\ 🚀 \u2028 BEGIN TRANSACTION; END;"\r\n]`;
/** SQL for bytes that are not text, with a period that no piece's length is a multiple of. */
const patterned = (size) =>
  `substr(CAST(replace(hex(zeroblob(${Math.ceil(size / 7)})), '00', X'ff0027803bc30a') AS BLOB), 1, ${size})`;

let cloudflare, server, original;

function edgewing(args, cwd = folder) {
  const options = { cwd, env: { ...process.env, ...cloudflare.env } };
  return new Promise((resolve) => {
    execFile(process.execPath, [COMMAND, ...args], options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

const saying = (text) => ({ status: 0, stderr: '', stdout: expect.stringContaining(text) });
const refusal = (text) => ({ status: 2, stderr: expect.stringContaining(text) });

const schemaOf = (db) =>
  db
    .prepare("SELECT name, type, sql FROM sqlite_schema WHERE name NOT GLOB '_cf*' ORDER BY 1")
    .raw();

/** The calls to D1 block this process, so an idle connection may have closed unnoticed. */
const contentsOf = (db) =>
  eventually(async () => {
    const schema = await schemaOf(db);
    const tables = schema.filter(([, type]) => type === 'table').map(([name]) => name);
    const columns = {
      replays: 'match_id, finished_at, bytes, hex(substr(file, 1, 1e6)), hex(substr(file, 1e6))',
    };
    const answers = await db.batch(
      tables.map((table) => db.prepare(`SELECT ${columns[table] ?? '*'} FROM ${table} ORDER BY 1`)),
    );
    const digest = (cell) =>
      cell?.length > 999 ? createHash('sha256').update(cell).digest('hex') : cell;
    const rows = answers.map(({ results }) => results.map((row) => Object.values(row).map(digest)));
    return { schema, rows: Object.fromEntries(tables.map((table, i) => [table, rows[i]])) };
  });

/** Gives every table a row, also one that a later migration adds. */
async function fill(db) {
  const tables = await db
    .prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB '_cf*'")
    .raw();
  const inserts = [];
  for (const [table] of tables) {
    const { results } = await db.prepare(`PRAGMA table_info(${table})`).all();
    const cells = results.map(({ type }) => ({ TEXT: '?1', BLOB: "X'00'" })[type] ?? '1');
    const sql = `INSERT INTO ${table} SELECT ${cells} WHERE ?1 NOTNULL AND NOT EXISTS (SELECT 1 FROM ${table})`;
    inserts.push(db.prepare(sql).bind(AWKWARD));
  }
  // A trigger empties one table as another is filled.
  await db.batch([db.prepare('PRAGMA defer_foreign_keys=TRUE'), ...inserts, ...inserts]);
  const pilots = `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2600)
    INSERT INTO pilots (id, token_hash, name, bot, created_at) SELECT 'P' || i, i, 'a' || char(0) || i, 0, 0 FROM n`;
  // More friendships than fit in a page or a batch. The two rows of each refer to each other.
  const friends = `INSERT INTO friends (pilot_id, friend_id)
    SELECT id, 'P1' FROM pilots WHERE id GLOB 'P*' UNION SELECT 'P1', id FROM pilots WHERE id GLOB 'P*'`;
  const replays = [900, 45_001, MAX_REPLAY_BYTES].map(
    (size) =>
      `INSERT INTO replays VALUES ('M${size}', 1000000000000007, ${size}, ${patterned(size)})`,
  );
  await db.batch([pilots, friends, ...replays].map((sql) => db.prepare(sql)));
}

/** Its database has been migrated. */
async function serve(state) {
  const started = await startServer({ persist: at(state, 'v3') });
  await started.api('/api/challenges/daily');
  return started;
}

async function serveInTest(state) {
  const started = await serve(state);
  onTestFinished(started.stop);
  return started;
}

beforeAll(async () => {
  cloudflare = await startCloudflare(at('home'));
  server = await serve('.wrangler/state');
  await fill(server.db);
  original = await contentsOf(server.db);
  expect(await edgewing(['backup', FILE])).toMatchObject(
    saying('2,601 pilots, 1 run and 4 replays'),
  );
  writeFileSync(at('0.1.0.sql'), released.dump.join('\n'));
});

afterAll(async () => {
  await Promise.all([server?.stop(), cloudflare?.stop()]);
  rmSync(folder, { recursive: true });
});

describe('locally', () => {
  test('a backup of a running server is private, and is not written over', async () => {
    expect(statSync(at(FILE)).mode & 0o777).toBe(0o600);
    const before = readFileSync(at(FILE), 'utf8');
    expect(await edgewing(['backup', FILE])).toMatchObject(refusal('--force'));
    expect(readFileSync(at(FILE), 'utf8') === before).toBe(true);
  });

  test('a backup names a folder that is missing', async () => {
    expect(await edgewing(['backup', 'nightly/'])).toMatchObject(refusal('no folder nightly.'));
  });

  test('a restore that failed halfway can be run again, and then every table is as it was', async () => {
    expect(Object.keys(original.rows).filter((table) => !original.rows[table].length)).toEqual([]);
    const lines = readFileSync(at(FILE), 'utf8').split('\n').slice(1, -2);
    writeFileSync(at('faulty.sql'), [...lines, 'INSERT INTO nowhere VALUES(1);'].join('\n'));
    const restore = (file) => edgewing(['restore', file, '--local', '--persist-to', 'new state']);
    expect(await restore('faulty.sql')).toMatchObject(refusal('can be run again'));
    expect(await restore(FILE)).toMatchObject(saying('Restored 2,601 pilots'));
    expect(await contentsOf((await serveInTest('new state')).db)).toEqual(original);
  });

  test('a database in use is refused, and stays as it is', async () => {
    expect(await edgewing(['restore', '0.1.0.sql'])).toMatchObject(refusal('rows in pilots'));
    expect(await contentsOf(server.db)).toEqual(original);
  });

  test("0.1.0's plain export goes into a new, running server, and is migrated", async () => {
    const fresh = await serveInTest('fresh');
    const restored = await edgewing(['restore', '0.1.0.sql', '--persist-to', 'fresh']);
    expect(restored).toMatchObject(saying('has been migrated'));
    const { id } = released.expected.profile;
    const profile = await eventually(() => fresh.api(`/api/pilots/${id}`));
    expect(profile.body).toMatchObject(released.expected.profile);
    const { schema, rows } = await contentsOf(fresh.db);
    expect(schema.map(([name]) => name)).toEqual(original.schema.map(([name]) => name));
    expect(rows.d1_migrations).toHaveLength(original.rows.d1_migrations.length);
  });

  test("a game's project means that game, whose database is not another's", async () => {
    const project = at('project');
    mkdirSync(project);
    writeFileSync(at('project/game.js'), gameSource(''));
    const scripts = { deploy: 'edgewing deploy --game game.js' };
    writeFileSync(at('project/package.json'), JSON.stringify({ scripts }));
    expect(await edgewing(['backup'], project)).toMatchObject(refusal('nothing to back up'));
    expect(existsSync(at('project/.wrangler/games'))).toBe(false);
    const restored = await edgewing(['restore', '../0.1.0.sql'], project);
    expect(restored).toMatchObject(saying(`"dash" in ${at('project/.wrangler/games/dash')}`));
    const other = ['backup', '--name', 'other', '--persist-to', '.wrangler/games/dash'];
    expect(await edgewing(other, project)).toMatchObject(refusal('nothing to back up'));
    expect(await edgewing(['backup'], project)).toMatchObject(saying('2 pilots'));
    expect(readdirSync(project).sort()).toEqual([
      '.wrangler',
      expect.stringMatching(/^dash-[\d-]+\.backup\.sql$/),
      'game.js',
      'package.json',
    ]);
  });
});

describe('a file', () => {
  const verdict = (text) => {
    writeFileSync(at('tried.sql'), text);
    return inspect(at('tried.sql'), 'It').then(
      () => 'whole',
      ({ message }) => message,
    );
  };

  test('that is cut short anywhere is refused', async () => {
    const backup = readFileSync(at(FILE), 'utf8');
    const plain = released.dump.map((_, end) => released.dump.slice(0, end).join('\n'));
    const cuts = [100, backup.length / 2, backup.lastIndexOf('-- End'), -9];
    for (const text of [...plain, ...cuts.map((end) => backup.slice(0, end))]) {
      expect(await verdict(text)).toMatch(/cut short|not a backup|damaged/);
    }
  });

  test('may have other line ends, but no other change', async () => {
    const backup = readFileSync(at(FILE), 'utf8');
    expect(await verdict(`\uFEFF${backup.replaceAll('\n', '\r\n')}`)).toBe('whole');
    expect(await verdict(backup.replace('FF0027', 'FF0028'))).toContain('damaged');
  });

  test('that is no backup is refused before anything is made or called', async () => {
    for (const text of [
      '{}',
      'DROP TABLE pilots;',
      'CREATE TABLE t (a);',
      Buffer.alloc(7e6, 200),
    ]) {
      expect(await verdict(text)).toContain('not a backup');
    }
    const local = await edgewing(['restore', 'tried.sql', '--persist-to', 'untouched']);
    expect(local).toMatchObject(refusal('not a backup'));
    expect(await edgewing(['restore', 'no.sql', '--remote'])).toMatchObject(
      refusal('no such file'),
    );
    expect([existsSync(at('untouched')), cloudflare.calls]).toEqual([false, []]);
  });

  test('can still be split by prepare-restore', async () => {
    const row = `INSERT INTO "replays" VALUES('M',0,60000,X'${'ab'.repeat(60_000)}');`;
    writeFileSync(at('long.sql'), row);
    const prepare = (output) => edgewing(['prepare-restore', 'long.sql', output]);
    expect(await prepare('long.sql')).toMatchObject(refusal('already exists'));
    expect(await prepare('split.sql')).toMatchObject(saying('split: 1.'));
    expect(readFileSync(at('split.sql'), 'utf8')).toMatch(/^INSERT.*\nUPDATE.*\n$/);
  });
});

// Each of these starts wrangler several times, which is slow on a busy machine.
describe('on an account', { timeout: 600_000 }, () => {
  test('a backup makes no database', async () => {
    cloudflare.create('edgewing-other');
    expect(await edgewing(['backup', '--remote'])).toMatchObject(refusal('named "edgewing"'));
    expect(cloudflare.calls).toEqual(['GET /d1/database']);
  });

  test('a restore makes one, and its backup restores to the same again', async () => {
    expect(await edgewing(['restore', FILE, '--remote'])).toMatchObject(
      saying('Made the database'),
    );
    expect(await contentsOf(await cloudflare.db('edgewing'))).toEqual(original);
    const backup = await edgewing(['backup', 'remote.sql', '--remote']);
    expect(backup).toMatchObject(saying('blocks D1'));
    expect(backup.stdout).not.toContain('/files/');
    expect(await edgewing(['restore', 'remote.sql', '--persist-to', 'back'])).toMatchObject(
      saying(''),
    );
    expect(await contentsOf((await serveInTest('back')).db)).toEqual(original);
  });

  test("an environment's own database takes a restore after a failed one, and then no other", async () => {
    const { uuid } = cloudflare.databases[0];
    const staging = { d1_databases: [{ binding: 'DB', database_name: 'old', database_id: uuid }] };
    writeFileSync(at('own.json'), JSON.stringify({ name: 'own', env: { staging } }));
    const flags = ['--remote', '-c', 'own.json', '--env', 'staging'];
    const restore = () => edgewing(['restore', '0.1.0.sql', ...flags]);
    cloudflare.faults.import = true;
    expect(await restore()).toMatchObject(refusal('D1 was reset'));
    cloudflare.faults.import = false;
    expect(await restore()).toMatchObject(saying('2 pilots'));
    cloudflare.calls.length = 0;
    expect(await restore()).toMatchObject(refusal('not empty'));
    expect(new Set(cloudflare.calls)).toEqual(new Set([`POST /d1/database/${uuid}/query`]));

    const before = readdirSync(folder);
    cloudflare.faults.cutExport = true;
    const cut = await edgewing(['backup', '0.1.0.sql', '--force', ...flags]);
    expect(cut).toMatchObject(refusal('cut short'));
    expect(readdirSync(folder)).toEqual(before);
    expect(readFileSync(at('0.1.0.sql'), 'utf8')).toBe(released.dump.join('\n'));
  });
});
