// The example in docs/examples shares no code with the server, so it tests the protocol's page.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { buildBundle, PROJECT_ROOT } from '../support/bundle.ts';
import { type Server, startServer } from '../support/server.ts';
import { ThinClient } from '../support/thin-client.ts';

const EXAMPLE = join(PROJECT_ROOT, 'docs/examples/thin_client.py');

let built: Awaited<ReturnType<typeof buildBundle>> | undefined;
let server: Server;

beforeAll(async () => {
  built = await buildBundle();
  server = await startServer({ bundle: built.folder });
}, 120_000);

afterAll(async () => {
  await server?.stop();
  await built?.remove();
});

function python(...args: string[]) {
  return new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
    // Isolated and without site packages, so that only the standard library is in reach.
    const child = execFile('python3', ['-I', '-S', EXAMPLE, ...args], (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
    onTestFinished(() => void child.kill());
  });
}

async function hostedRoom() {
  const { token } = await server.newPilot('Host');
  const { code, url } = await server.newRoom(token);
  const host = await ThinClient.join(server.url, { code, token, stream: 'inputs' });
  onTestFinished(() => host.close());
  return { host, url };
}

async function expectStoredScore(flight: ReturnType<typeof python>, target: number) {
  const { status, stdout, stderr } = await flight;
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const [, id, score] = stdout.match(/^Pilot (\w+) in room \w+\nScore (\d+)\n$/) ?? [];
  expect(Number(score)).toBeGreaterThanOrEqual(target);
  const history = async () => (await server.api(`/api/pilots/${id}`)).body.history;
  await expect
    .poll(history, { timeout: 30_000 })
    .toMatchObject([{ score: Number(score), ranked: false }]);
}

test('given a server, the Python client starts a room and prints the stored score', async () => {
  await expectStoredScore(python(server.url, '--target', '300'), 300);
});

test('given an invite link, it readies as a bot and prints the stored score', async () => {
  const { host, url } = await hostedRoom();
  const flight = python(url, '--name', 'Guest', '--target', '300');
  const guest = await Promise.race([
    host.until(() => host.latest('RoomState')?.seats.find(({ ready }) => ready)),
    flight,
  ]);
  expect(guest).toMatchObject({ name: 'Guest', playerId: 2, bot: true });
  host.send('StartGame');
  await expectStoredScore(flight, 300);
});

test('it fails with the cause when the room refuses it', async () => {
  const { host, url } = await hostedRoom();
  host.send('SetRoomMode', { mode: 'swarm' });
  await host.until(() => host.latest('RoomState')?.mode === 'swarm');
  expect(await python(url)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^The room refused the join: \w.*\n$/),
  });
});

test('it fails with the cause when the link names no room', async () => {
  expect(await python(`${server.url}/r/K7MQ2X`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('was refused: There is no room with that code.'),
  });
});

test('it gives up and fails when the host never starts', async () => {
  const { url } = await hostedRoom();
  expect(await python(url, '--seconds', '1')).toMatchObject({
    status: 1,
    stderr: 'No score: no match began within 1 s.\n',
  });
});
