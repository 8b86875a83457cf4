// What the real Worker leaves in D1, and the page's own code in browser storage, after one run.
import { setTimeout } from 'node:timers/promises';
import { Key } from '../../src/shooter/sim/index.ts';
import type { Server } from '../support/server.ts';
import { ThinClient } from '../support/thin-client.ts';
import { befriend, logIn, online } from '../worker/social-support.ts';

export const MUTED = 'ABCD2345';
export const INVITATION = { pilotId: 'EFGH6789', name: 'Bo', roomCode: 'ABC234', roomName: 'Bo' };

export async function recordBrowser({ url }: Server) {
  const storage = {};
  const { fetch } = globalThis;
  globalThis.fetch = (path, init) => fetch(new URL(path, url), init);
  globalThis.localStorage = {
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => Object.assign(storage, { [key]: text }),
  };
  globalThis.sessionStorage = globalThis.localStorage;
  const { chooseSkin, chosenSkin, ensurePilot } = await import('../../src/kit/web/state/pilot.ts');
  const { changeSettings, settings } = await import('../../src/kit/web/state/settings.ts');
  const { setMuted } = await import('../../src/kit/web/state/mutes.ts');
  const { saveInvitations } = await import('../../src/kit/web/social/stored-invitations.ts');
  const { chooseGhost } = await import('../../src/kit/web/ghost/choice.ts');
  chooseGhost('ABC234', { matchId: 'ABCDEFGH2345', pilotId: MUTED });
  setMuted(MUTED, true);
  saveInvitations([INVITATION]);
  const pilot = await ensurePilot('Zoë 🚀');
  chooseSkin(4);
  changeSettings({ musicVolume: 0.25, colourBlind: true, motion: 'reduced', leftHanded: true });
  const expected = { pilot, skin: chosenSkin(), settings: settings() };
  return { storage, expected, writtenAt: Date.now() };
}

export async function dumpOf({ db }: Server) {
  // The statement behind `wrangler d1 export --local`. Its arguments leave nothing out.
  const [dump] = await db.prepare('PRAGMA miniflare_d1_export(?,?,?);').bind(0, 0).raw();
  return dump;
}

export async function recordDatabase(server: Server, { id, token }) {
  const { code } = await server.newRoom(token);
  const client = await ThinClient.join(server.url, { code, token });
  client.send('StartGame');
  await client.next('Snapshot');
  client.hold(Key.fire);
  await client.until(() => client.ship.score > 0);
  client.send('LeaveRoom');

  const read = async (path) => (await server.api(path)).body;
  while ((await read('/api/leaderboard')).entries.length === 0) await setTimeout(50);
  const [own, friend] = [await logIn(server, { id, token }), ...(await online(server, 'Bo'))];
  await befriend(own, friend);
  await own.close();
  await friend.say(own, 'À demain 🚀');
  await friend.close();
  const dump = await dumpOf(server);
  const expected = {
    profile: await read(`/api/pilots/${id}`),
    board: await read('/api/leaderboard'),
    friend: { pilotId: friend.id, name: 'Bo' },
    message: { text: 'À demain 🚀' },
  };
  return { dump, token, expected };
}
