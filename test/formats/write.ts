import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildBundle } from '../support/bundle.ts';
import { npmScript } from '../support/script.ts';
import { startServer } from '../support/server.ts';
import { recordChallengeRoom, recordCommunity, recordWebhook, VARS } from './community.ts';
import { FIXTURES, THIS_RELEASE, writeFixture } from './files.ts';
import { recordRooms } from './rooms.ts';
import { recordBrowser, recordDatabase } from './site.ts';

const { force, into } = npmScript(
  'fixtures',
  "Writes this release's fixture of every stored format.",
)
  .option('--force', 'replace those that exist')
  .option('--into <folder>', 'where the releases are kept', FIXTURES)
  .parse()
  .opts();
const folder = join(into, THIS_RELEASE);
if (existsSync(folder) && !force) {
  console.error(
    `${THIS_RELEASE} has its fixtures. If it is not released yet, replace them with: npm run fixtures -- --force`,
  );
  process.exit(1);
}

const rooms = { ...(await recordRooms()), challenge: await recordChallengeRoom() };
const bundle = await buildBundle();
const server = await startServer({ bundle: bundle.folder, vars: VARS });
try {
  const browser = await recordBrowser(server);
  const database = await recordDatabase(server, browser.expected.pilot);
  const community = await recordCommunity(server);
  mkdirSync(folder, { recursive: true });
  for (const [name, room] of Object.entries(rooms)) writeFixture(folder, `room-${name}`, room);
  writeFixture(folder, 'browser', browser);
  writeFixture(folder, 'database', database);
  writeFixture(folder, 'community', community);
  writeFixture(folder, 'webhook', recordWebhook());
  console.log(`Wrote ${folder}`);
} finally {
  await server.stop();
  await bundle.remove();
}
