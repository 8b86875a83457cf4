// `npm run fixtures`: writes this release's fixture of every stored format.
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildBundle } from '../support/bundle.ts';
import { startServer } from '../support/server.ts';
import { FIXTURES, THIS_RELEASE, writeFixture } from './files.ts';
import { recordRooms } from './rooms.ts';
import { recordBrowser, recordDatabase } from './site.ts';

const { force, into } = parseArgs({
  options: { force: { type: 'boolean' }, into: { type: 'string', default: FIXTURES } },
}).values;
const folder = join(into, THIS_RELEASE);
if (existsSync(folder) && !force) {
  console.error(
    `${THIS_RELEASE} has its fixtures. If it is not released yet, replace them with: npm run fixtures -- --force`,
  );
  process.exit(1);
}

const rooms = await recordRooms();
const bundle = await buildBundle();
const server = await startServer({ bundle: bundle.folder });
try {
  const browser = await recordBrowser(server);
  const database = await recordDatabase(server, browser.expected.pilot);
  mkdirSync(folder, { recursive: true });
  for (const [name, room] of Object.entries(rooms)) writeFixture(folder, `room-${name}`, room);
  writeFixture(folder, 'browser', browser);
  writeFixture(folder, 'database', database);
  console.log(`Wrote ${folder}`);
} finally {
  await server.stop();
  await bundle.remove();
}
