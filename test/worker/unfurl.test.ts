import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { startServer } from '../support/server.ts';
import { asAdmin, SECRET } from './admin-support.ts';
import { addMatch, inSeconds } from './challenge-scores.ts';
import { eventually, leave, OBSERVED_ROOMS, observe, openLobby } from './room-support.ts';

const STUCK = 'STUCK2';
const wrapper = `${OBSERVED_ROOMS}
  RoomObject.prototype.info = function () {
    const stuck = this.ctx.id.equals(this.env.ROOMS.idFromName('${STUCK}'));
    return stuck ? scheduler.wait(3_600_000) : Room.prototype.info.call(this);
  };`;

let server;
beforeAll(async () => {
  server = await startServer({ wrapper, vars: { ADMIN_SECRET: SECRET } });
});
afterAll(() => server.stop());

async function unfurl(path) {
  const response = await fetch(server.url + path);
  const page = await response.text();
  const tags = [...page.matchAll(/<meta\s+(?:name|property)="([^"]+)"\s+content="([^"]*)"/g)];
  return { response, page, tags: Object.fromEntries(tags.map(([, key, value]) => [key, value])) };
}

/** A busy machine may miss the page's deadline, and then rightly gives the general tags. */
const unfurlOwn = (path) =>
  eventually(async () => {
    const unfurled = await unfurl(path);
    expect(unfurled.tags['og:title']).not.toBe('Edgewing');
    return unfurled;
  });
const unfurlRoom = (code) => unfurlOwn(`/r/${code}?from=chat`);

test("an invite gives the room's name and free seats, which no cache may keep", async () => {
  const { code, crew } = await openLobby(server, ['Ada'], { name: 'Night shift' });
  const { tags, response } = await unfurlRoom(code);
  expect(tags).toMatchObject({
    'og:title': 'Join Night shift on Edgewing',
    'twitter:title': 'Join Night shift on Edgewing',
    'og:description': expect.stringContaining('3 of 4 seats are free'),
    'og:url': `${server.url}/r/${code}`,
    'twitter:card': 'summary_large_image',
  });
  expect(response.headers.get('ETag')).toBeNull();
  expect(response.headers.get('Cache-Control')).toContain('max-age=0');
  await leave(...crew);
});

test("markup in a room's name stays text", async () => {
  const { code } = await openLobby(server, [], { name: '"></title><b>&lt;' });
  const { tags, page } = await unfurlRoom(code);
  expect(tags['og:title']).toBe('Join &quot;&gt;&lt;/title&gt;&lt;b&gt;&amp;lt; on Edgewing');
  expect(page).not.toContain('<b>');
});

test("a challenge's links give its name, the time left and the score to beat, all as text", async () => {
  const name = '"><b>Cup';
  const terms = { name, mode: 'classic', closesAt: inSeconds(5.5 * 3600) };
  await asAdmin(server, 'PUT', '/challenges/cup', terms);
  const described = async (path) => (await unfurlOwn(path)).tags['og:description'];
  expect(await described('/c/cup')).toMatch(/^First place is open. Closes in 5 hours, at .* UTC/);

  const [ada, bea] = await Promise.all(['<i>Ada', 'Bea'].map((each) => server.newPilot(each)));
  const runs = [
    [ada, 12_300],
    [bea, 900],
  ];
  await addMatch(server, hostedShooter, 'ABCD2345EFGH', runs, { challenge: 'cup' });
  const { tags, page } = await unfurlOwn('/challenges/cup');
  expect(tags['og:title']).toBe('&quot;&gt;&lt;b&gt;Cup on Edgewing');
  expect(tags['og:description']).toContain('The score to beat is 12,300, by &lt;i&gt;Ada.');
  expect(page).not.toMatch(/<[bi]>/);
  expect((await unfurlOwn('/beat/ABCD2345EFGH')).tags['og:title']).toBe('Beat 12,300 on Edgewing');
  expect(await described(`/beat/ABCD2345EFGH?pilot=${bea.id}`)).toMatch(/^Bea scored 900 in .*Cup/);
  expect(await described('/c/daily-2099-01-01')).toMatch(/^Opens in .* days, at 2099-01-01 00:00/);
});

test.each(['/', '/r/222222', `/r/${STUCK}`, '/c/none', '/beat/222222222222'])(
  '%s has the general tags',
  async (path) => {
    const { tags, response } = await unfurl(path);
    const picture = `${server.url}/card.jpg`;
    expect(response.status).toBe(200);
    expect(tags).toMatchObject({
      'og:title': 'Edgewing',
      'og:url': server.url + path,
      'og:image': picture,
      'twitter:image': picture,
    });
  },
);

test('a link to no room stores nothing', async () => {
  await unfurl('/r/333333');
  expect(await (await observe(server, '333333')).stored()).toEqual({ alarm: null, keys: [] });
});

test('the picture is a JPEG of the stated size, small enough for any chat app', async () => {
  const { tags } = await unfurl('/');
  const response = await fetch(tags['og:image']);
  const bytes = Buffer.from(await response.arrayBuffer());
  const frame = bytes.indexOf('ffc20011', 0, 'hex');
  expect(response.headers.get('Content-Type')).toBe('image/jpeg');
  expect(`${bytes.readUInt16BE(frame + 7)} ${bytes.readUInt16BE(frame + 5)}`).toBe(
    `${tags['og:image:width']} ${tags['og:image:height']}`,
  );
  expect(bytes.length).toBeLessThan(200_000);
});

test.each([
  ['/r/K7MQ2X&utm_source=chat', '/r/K7MQ2X'],
  ['/R/k7mq2x%20Fly%20with%20me!', '/r/K7MQ2X'],
  ['/pilots/abcd2345).', '/pilots/ABCD2345'],
  ['/replays/7KQ2M9XW4HTB&t=45.', '/replays/7KQ2M9XW4HTB?t=45'],
  ['/replays/7KQ2M9XW4HTB.Look?t=45', '/replays/7KQ2M9XW4HTB?t=45'],
  ['/C/Weekend-Cup&pilot=ABCD2345).', '/c/weekend-cup?pilot=abcd2345'],
  ['/beat/7kq2m9xw4htb.Look', '/beat/7KQ2M9XW4HTB'],
  ['/leaderboard%3Fperiod=week', '/leaderboard?period=week'],
  ['/%20Fly%20with%20me!', '/'],
])('%s leads to %s, and its preview says so', async (path, proper) => {
  const { response, tags } = await unfurl(path);
  expect([response.url, tags['og:url']]).toEqual([server.url + proper, server.url + proper]);
});

test.each(['/assets/match-0ld.js', '/assets/gone', '/gone.png'])(
  '%s is 404, uncached',
  async (path) => {
    const { status, headers } = await fetch(server.url + path);
    expect([status, headers.get('Cache-Control')]).toEqual([404, 'no-store']);
  },
);

test('a real asset is served without the Worker, and kept for a year', async () => {
  const [script] = /\/assets\/[^"]+\.js/.exec((await unfurl('/')).page);
  const broken = await startServer({ vars: { MAX_MATCHES: 'many' } });
  onTestFinished(broken.stop);
  expect((await fetch(broken.url)).status).toBe(503);
  const { status, headers } = await fetch(broken.url + script);
  expect([status, headers.get('Cache-Control')]).toEqual([
    200,
    expect.stringContaining('immutable'),
  ]);
});

test.each([
  { 'X-Forwarded-Proto': 'https, http' },
  { Forwarded: 'for=192.0.2.1;proto=https' },
  { 'CF-Visitor': '{"scheme":"https"}' },
])('behind a proxy that sends %j, invites and previews say https', async (proxy) => {
  const headers = { ...proxy, Authorization: `Bearer ${(await server.newPilot()).token}` };
  const secure = server.url.replace('http:', 'https:');
  const room = await (await fetch(`${server.url}/api/rooms`, { method: 'POST', headers })).json();
  expect(room.url).toBe(`${secure}/r/${room.code}`);
  const page = await (await fetch(`${server.url}/r/${room.code}`, { headers })).text();
  expect(page).toContain(`content="${room.url}"`);
  expect(page).not.toContain('http://');
});

test('PUBLIC_URL names the site in invites', async () => {
  const named = await startServer({ vars: { PUBLIC_URL: ' https://play.example/ ' } });
  onTestFinished(named.stop);
  const { code, url } = await named.newRoom((await named.newPilot()).token);
  expect(url).toBe(`https://play.example/r/${code}`);
});
