// What challenges, moderation and the webhook store. Releases before 0.2.0 have none of it.
import { setTimeout } from 'node:timers/promises';
import { PostQueue } from '../../src/kit/webhook/queue.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { Key } from '../../src/shooter/sim/index.ts';
import { hashWorld } from '../../src/shooter/wire/keyframe.ts';
import { termsFor, withChallenge } from '../room/challenge-support.ts';
import type { Server } from '../support/server.ts';
import { ThinClient } from '../support/thin-client.ts';
import { dumpOf } from './site.ts';

const SECRET = 'the secret of these fixtures';
export const VARS = { ADMIN_SECRET: SECRET, PUBLIC_URL: 'https://play.example' };

/** A ranked expedition with options, which has used one pause and been sent a notice. */
export async function recordChallengeRoom() {
  const terms = { mode: 'expedition', options: { difficulty: 'hard' }, attempts: 3 };
  let fixture;
  await withChallenge(hostedShooter, terms, async ({ clock, host, play, world }) => {
    const [pilot] = await play(1, 'inputs');
    pilot.send('PlayerInput', { keys: Key.fire, inputSequence: 1 });
    await clock.run(5000);
    pilot.send('PauseRequest', { pause: true });
    await clock.until(() => pilot.state.phase === 'paused');
    host.room.announce('Back at 18:00 🚀');
    await clock.until(() => pilot.last('Announcement'));
    const { id, name, attempts, pausesLeft, ranking } = termsFor(pilot);
    fixture = structuredClone({
      now: clock.now,
      storage: Object.fromEntries(host.storage.data),
      attachments: [pilot.socket.attachment()],
      tokens: [pilot.pilot.token],
      expected: {
        world: { tick: world().tick, hash: hashWorld(world()) },
        challenge: { id, name, attempts, pausesLeft, ranking },
        notice: pilot.last('Announcement'),
      },
    });
  });
  return fixture;
}

export const webhookQueue = (storage, send?) =>
  new PostQueue({
    now: () => 0,
    log() {},
    send,
    storage: { get: (key) => storage[key], put: (key, value) => (storage[key] = value) },
  });

export function recordWebhook() {
  const storage = {};
  const post = { id: 'first_place:ABCDEFGH2345', subject: 'cup', body: '{"text":"Zoë"}' };
  webhookQueue(storage).add(post);
  return { storage, expected: post };
}

/** D1 after a challenge and some moderation, and what the API then answers, by path. */
export async function recordCommunity(server: Server) {
  const [zoe, bo] = [await server.newPilot('Zoë'), await server.newPilot('Bo')];
  const admin = async (method, path, body) => {
    const answer = await server.api(`/api/admin${path}`, { method, token: SECRET, body });
    if (answer.status >= 300) throw new Error(JSON.stringify(answer.body));
  };
  await admin('PUT', '/challenges/cup', { name: 'Coupe d’été', mode: 'classic', attempts: 3 });
  const { code } = await server.newRoom(zoe.token, { challenge: 'cup' });
  const client = await ThinClient.join(server.url, { code, token: zoe.token });
  client.send('StartGame');
  await client.next('Snapshot');
  client.hold(Key.fire);
  await client.until(() => client.ship.score > 0);
  client.send('LeaveRoom');
  const board = '/api/leaderboard?challenge=cup';
  while (!(await server.api(board)).body.entries[0]?.hasReplay) await setTimeout(50);

  const report = { kind: 'name', pilotId: zoe.id, note: 'Très impoli' };
  await server.api('/api/reports', { token: bo.token, body: report });
  await admin('PATCH', `/pilots/${bo.id}`, { name: 'Renamed', lock: true });
  const until = Math.floor(Date.now() / 1000) + 86_400;
  await admin('PUT', `/pilots/${bo.id}/ban`, { reason: 'Spam', until });
  await admin('PUT', '/words', { words: ['ばか'] });

  const lists = ['challenges', 'reports', 'bans', 'words', 'log', 'pilots?q=renamed', 'usage'];
  const reads = [
    [board, zoe.token],
    ['/api/challenges/cup', zoe.token],
    ...lists.map((list) => [`/api/admin/${list}`, SECRET]),
  ];
  const answers = [];
  for (const [path, token] of reads) {
    // The clock and the estimate of the bill are not stored.
    const { now, bill, freePlan, caveat, days, ...body } = (await server.api(path, { token })).body;
    const counted = days?.map(({ freeShare, ...day }) => day);
    answers.push({ path, token, body: { ...body, days: counted } });
  }
  return { dump: await dumpOf(server), writtenAt: Date.now(), answers };
}
