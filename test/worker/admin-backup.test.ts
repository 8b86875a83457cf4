import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { d1Records } from '../../src/kit/store/records.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { scratchFolder } from '../scripts/scratch.ts';
import { wrangler } from '../support/bundle.ts';
import { startServer } from '../support/server.ts';
import { edgewing } from './admin-support.ts';
import { eventually } from './room-support.ts';
import { logIn, twoFriends } from './social-support.ts';
import { report } from './store-support.ts';

/** `d1 export` takes no --persist-to, and reads the state beside the configuration. */
function emptyState() {
  const toml = '[[d1_databases]]\nbinding = "DB"\ndatabase_name = "edgewing"\n';
  const folder = scratchFolder({ 'wrangler.toml': toml });
  const config = ['--local', '--config', join(folder, 'wrangler.toml')];
  return {
    file: (name) => join(folder, name),
    d1: (verb, ...args) => wrangler(['d1', verb, 'edgewing', ...config, ...args]),
    async serve() {
      const server = await startServer({ persist: join(folder, '.wrangler/state/v3') });
      let stopped;
      const stop = () => (stopped ??= server.stop());
      onTestFinished(stop);
      return { ...server, stop };
    },
  };
}

const REPLAYS = { AAAAAAAAAAAA: 900, BBBBBBBBBBBB: 120_000 };
/** SQL for bytes that are not text, with a period that no piece's length is a multiple of. */
const patterned = (size) =>
  `substr(CAST(replace(hex(zeroblob(${Math.ceil(size / 7)})), '00', X'ff0027803bc30a') AS BLOB), 1, ${size})`;

async function digestOf({ url }, matchId) {
  const file = Buffer.from(await (await fetch(`${url}/api/replays/${matchId}`)).arrayBuffer());
  return [file.length, createHash('sha256').update(file).digest('hex')];
}

test('a backup restores into an empty database, with a replay too long for one statement', async () => {
  const [old, fresh] = [emptyState(), emptyState()];
  const before = await old.serve();
  const [ada, bo] = await twoFriends(before);
  const text = "it's me; -- \\n 🚀";
  await ada.say(bo, text);
  const runs = [ada, bo].map(({ id }, at) => ({ pilotId: id, score: 100 + at }));
  await before.db.exec(
    Object.entries(REPLAYS)
      .flatMap(([matchId, size]) => [
        `INSERT INTO matches VALUES ('${matchId}', 'classic', 100, 1, 0)`,
        `INSERT INTO replays VALUES ('${matchId}', 0, ${size}, ${patterned(size)})`,
      ])
      .join('\n'),
  );
  const replays = (server) => Promise.all(Object.keys(REPLAYS).map((id) => digestOf(server, id)));
  const files = await replays(before);
  expect(files.map(([size]) => size)).toEqual(Object.values(REPLAYS));
  await d1Records(before.db, hostedShooter).saveReport(report('AAAAAAAAAAAA', runs));
  const readBack = async ({ api, db }) => ({
    board: (await api('/api/leaderboard')).body,
    profile: (await api(`/api/pilots/${ada.id}`)).body,
    total: await db.prepare('SELECT * FROM replay_total').raw(),
    schema: await db
      .prepare("SELECT name FROM sqlite_schema WHERE name NOT GLOB '_cf*' ORDER BY 1")
      .raw(),
  });
  // The calls to D1 block this process, so an idle connection may have closed unnoticed.
  const expected = await eventually(() => readBack(before));
  expect(expected.board.entries).toHaveLength(2);
  await before.stop();

  const [backup, restore] = [old.file('backup.sql'), old.file('restore.sql')];
  await old.d1('export', '--output', backup);
  await expect(fresh.d1('execute', '--file', backup)).rejects.toThrow('SQLITE_TOOBIG');
  expect((await edgewing(['prepare-restore', backup, backup])).stderr).toContain('already exists');
  expect((await edgewing(['prepare-restore', backup, restore])).stdout).toContain('split: 1.');
  expect(readFileSync(restore, 'utf8')).toContain('CREATE TRIGGER');
  await fresh.d1('execute', '--file', restore);

  const after = await fresh.serve();
  expect(await replays(after)).toEqual(files);
  expect(await readBack(after)).toEqual(expected);
  expect((await (await logIn(after, bo)).history(ada)).messages).toMatchObject([{ text }]);
});
