import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ADDRESS_LIMITS } from '../../src/kit/api/limits.ts';
import { decodeReplay, verifyReplay } from '../../src/kit/match/replay.ts';
import { attachment } from '../../src/kit/room/sockets/connection.ts';
import { roomRecord } from '../../src/kit/room/state/record.ts';
import { findPilot } from '../../src/kit/store/pilots/pilots.ts';
import { hashToken } from '../../src/kit/store/pilots/tokens.ts';
import { readBoard } from '../../src/kit/store/scores/boards.ts';
import { readProfile } from '../../src/kit/store/scores/profiles.ts';
import { d1Friends } from '../../src/kit/store/social/friends.ts';
import { d1Messages } from '../../src/kit/store/social/messages.ts';
import { createRouter } from '../../src/kit/worker/router.ts';
import { shooter } from '../../src/shooter/game.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { decodeWorld, hashWorld } from '../../src/shooter/wire/keyframe.ts';
import { createRig } from '../sim/rig.ts';
import { PROJECT_ROOT } from '../support/bundle.ts';
import { appliedMigrations, emptyDatabase, MIGRATION_FILES } from '../worker/store-support.ts';
import { VARS, webhookQueue } from './community.ts';
import { FIXTURES, readFixture, THIS_RELEASE } from './files.ts';
import { INVITATION, MUTED } from './site.ts';

/** A room that wakes to this storage, and to sockets with these attachments. */
function wake({ now, storage, attachments }) {
  const rig = createRig();
  const crew = attachments.map(() => rig.connect());
  // Hibernation is a crash that spares the sockets.
  const { sockets } = rig.host;
  rig.host.sockets = [];
  rig.host.crash();
  rig.host.sockets = sockets;
  for (const [index, { socket }] of crew.entries()) socket.attach(attachments[index]);
  rig.host.storage.data = new Map(Object.entries(storage));
  rig.clock.now = now;
  return { ...rig, crew };
}

describe.each(readdirSync(FIXTURES))('what %s stored', (release) => {
  test.each(['lobby', 'match', 'results'])(
    'a room in its %s opens with nothing dropped',
    async (name) => {
      const fixture = readFixture(release, `room-${name}`);
      expect(roomRecord.parse(fixture.storage.room)).toMatchObject(fixture.storage.room);
      for (const saved of fixture.attachments) expect(attachment.parse(saved)).toMatchObject(saved);

      // The first socket is known by its attachment alone, and the second pilot by their token.
      const { clock, crew, database, join } = wake(fixture);
      database.health = 'down';
      const back = await join({ pilot: { token: fixture.tokens[1] } });
      await clock.until(() => crew[0].state);
      expect(back.seat).toBe(2);
      expect(crew[0].state).toMatchObject(fixture.expected.state);
      expect(back.last('ChatLine')).toMatchObject(readFixture(release, 'room-lobby').expected.chat);
    },
  );

  test('a journal gives the same world from its checkpoint and from its first chunk', () => {
    const fixture = readFixture(release, 'room-match');
    const { checkpoint, ...chunksOnly } = fixture.storage;
    expect(decodeWorld(checkpoint.bytes).tick).toBe(1200);
    for (const storage of [fixture.storage, chunksOnly]) {
      const world = wake({ ...fixture, storage }).world();
      expect(fixture.expected).toMatchObject({ tick: world.tick, hash: hashWorld(world) });
    }
  });

  test('results are shown, and the report in the outbox is delivered', async () => {
    const fixture = readFixture(release, 'room-results');
    const { clock, database, host, join } = wake(fixture);
    database.health = 'down';
    const back = await join({ pilot: { token: fixture.tokens[0] } });
    database.health = 'up';
    expect(back.last('MatchResults')).toMatchObject(fixture.expected.results);

    await clock.until(() => host.storage.keys('outbox:').length === 0);
    const [, { report }] = Object.entries(fixture.storage).find(([key]) => key.endsWith(':final'));
    expect(verifyReplay(shooter, decodeReplay(shooter, report.replay)).matches).toBe(true);
    const runs = report.runs.map(({ name, playerId, skin, ...run }) => run);
    expect(database.reports).toMatchObject([{ ...report, runs }]);
  });

  test('a D1 dump migrates, and keeps its pilot, run, board, friend and message', async () => {
    const { dump, token, expected } = readFixture(release, 'database');
    const db = await emptyDatabase();
    await db.batch(dump.map((sql) => db.prepare(sql)));
    const { id } = await findPilot(db, await hashToken(token));
    expect(await readProfile(db, hostedShooter, id)).toMatchObject(expected.profile);
    const query = { period: 'all', players: 0, mode: 'classic', limit: 50, offset: 0 };
    expect(await readBoard(db, hostedShooter, query, Date.now())).toMatchObject(expected.board);
    expect((await d1Friends(db, hostedShooter, id).lists()).friends).toMatchObject([
      expected.friend,
    ]);
    expect(await d1Messages(db, id).undelivered(10)).toMatchObject([expected.message]);
    expect(await appliedMigrations(db)).toEqual(MIGRATION_FILES.map(({ name }) => name));
  });

  test('browser storage gives back its pilot, skin, settings, mutes and invitations', async () => {
    const { storage, expected, writtenAt } = readFixture(release, 'browser');
    vi.resetModules();
    vi.stubGlobal('localStorage', { getItem: (key) => storage[key] ?? null });
    vi.stubGlobal('sessionStorage', localStorage);
    onTestFinished(vi.unstubAllGlobals);
    vi.setSystemTime(writtenAt);
    onTestFinished(() => void vi.useRealTimers());
    const { chosenSkin, knownPilot } = await import('../../src/kit/web/state/pilot.ts');
    const { settings } = await import('../../src/kit/web/state/settings.ts');
    const { isMuted } = await import('../../src/kit/web/state/mutes.ts');
    const { savedInvitations } = await import('../../src/kit/web/social/stored-invitations.ts');
    expect(isMuted(MUTED)).toBe(true);
    expect(savedInvitations()).toEqual([INVITATION]);
    expect({ pilot: knownPilot(), skin: chosenSkin(), settings: settings() }).toMatchObject(
      expected,
    );
  });
});

describe.each(readdirSync(FIXTURES).filter((release) => release !== '0.1.0'))(
  'what %s stored for a community',
  (release) => {
    test("a challenge's room keeps its world, its terms, its pauses and the notice", async () => {
      const fixture = readFixture(release, 'room-challenge');
      const { storage, tokens, expected } = fixture;
      expect(roomRecord.parse(storage.room)).toMatchObject(storage.room);
      const { database, join, world } = wake(fixture);
      database.health = 'down';
      const back = await join({ pilot: { token: tokens[0] }, stream: 'inputs' });
      expect({ tick: world().tick, hash: hashWorld(world()) }).toEqual(expected.world);
      expect(back.last('RoomChallenge')).toMatchObject(expected.challenge);
      expect(back.last('Announcement')).toEqual(expected.notice);
    });

    test('a D1 dump gives the same challenge, reports, bans, words, log and usage', async () => {
      const { dump, writtenAt, answers } = readFixture(release, 'community');
      const DB = await emptyDatabase();
      await DB.batch(dump.map((sql) => DB.prepare(sql)));
      vi.setSystemTime(writtenAt);
      onTestFinished(() => void vi.useRealTimers());
      const unlimited = { limit: async () => ({ success: true }) };
      const limits = Object.fromEntries(
        Object.keys(ADDRESS_LIMITS).map((name) => [name, unlimited]),
      );
      const env = { DB, ...VARS, ...limits };
      const router = createRouter(hostedShooter);
      for (const { path, token, body } of answers) {
        const headers = { Authorization: `Bearer ${token}` };
        expect(await (await router.request(path, { headers }, env)).json(), path).toMatchObject(
          body,
        );
      }
    });

    test('a waiting post is sent', async () => {
      const { storage, expected } = readFixture(release, 'webhook');
      const send = vi.fn(async () => ({ status: 204, waitMs: 0 }));
      const queue = webhookQueue(storage, send);
      await queue.sendNext();
      expect([send.mock.calls, queue.knows(expected.id)]).toEqual([[[expected.body]], true]);
    });

    test("the choice of a ghost outlasts another room's", async () => {
      const { storage } = readFixture(release, 'browser');
      const key = 'edgewing.ghosts.v1';
      const [chosen] = JSON.parse(storage[key]);
      vi.resetModules();
      const setItem = (name, text) => Object.assign(storage, { [name]: text });
      vi.stubGlobal('localStorage', { getItem: (name) => storage[name] ?? null, setItem });
      onTestFinished(vi.unstubAllGlobals);
      const { chooseGhost } = await import('../../src/kit/web/ghost/choice.ts');
      chooseGhost('XYZ789', {});
      expect(JSON.parse(storage[key])).toEqual([{ room: 'XYZ789', linked: {} }, chosen]);
    });
  },
);

test('this release has its fixtures, and they are not overwritten unasked', () => {
  expect(readdirSync(FIXTURES)).toContain(THIS_RELEASE);
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', 'tsx', 'test/formats/write.ts'],
    {
      cwd: PROJECT_ROOT,
      encoding: 'utf8',
    },
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining('--force')]);
});
