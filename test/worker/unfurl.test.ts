import { afterAll, beforeAll, expect, test } from 'vitest';
import { startServer } from '../support/server.ts';
import { eventually, leave, OBSERVED_ROOMS, observe, openLobby } from './room-support.ts';

const STUCK = 'STUCK2';
const wrapper = `${OBSERVED_ROOMS}
  RoomObject.prototype.info = function () {
    const stuck = this.ctx.id.equals(this.env.ROOMS.idFromName('${STUCK}'));
    return stuck ? scheduler.wait(3_600_000) : Room.prototype.info.call(this);
  };`;

let server;
beforeAll(async () => {
  server = await startServer({ wrapper });
});
afterAll(() => server.stop());

async function unfurl(path) {
  const response = await fetch(server.url + path);
  const page = await response.text();
  const tags = [...page.matchAll(/<meta\s+(?:name|property)="([^"]+)"\s+content="([^"]*)"/g)];
  return { response, page, tags: Object.fromEntries(tags.map(([, key, value]) => [key, value])) };
}

/** A busy machine may miss the page's deadline, and then rightly gives the general tags. */
const unfurlRoom = (code) =>
  eventually(async () => {
    const unfurled = await unfurl(`/r/${code}?from=chat`);
    expect(unfurled.tags['og:title']).not.toBe('Edgewing');
    return unfurled;
  });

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

test.each(['/', '/r/222222', `/r/${STUCK}`])('%s has the general tags', async (path) => {
  const { tags, response } = await unfurl(path);
  const picture = `${server.url}/card.jpg`;
  expect(response.status).toBe(200);
  expect(tags).toMatchObject({
    'og:title': 'Edgewing',
    'og:url': server.url + path,
    'og:image': picture,
    'twitter:image': picture,
  });
});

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
