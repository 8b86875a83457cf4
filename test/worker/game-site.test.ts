import { describe, expect, onTestFinished, test } from 'vitest';
import { gameFolder, gameSource, viewSource } from '../support/game-folder.ts';
import { buildGameSite, startGameServer } from '../support/game-site.ts';

const SHOOTER =
  /(?<![a-z])(boss(es)?|enem(y|ies)|(weapon|wave|combo|ship|shooter|hydra|kill)s?|classic|swarm|co-op|pixi|card\.jpg)(?![a-z])/;
const wordIn = (text) => SHOOTER.exec(text.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase())?.[0];

async function build(files, options?) {
  const site = await buildGameSite(gameFolder(files).file, options);
  onTestFinished(site.remove);
  const text = (path) => String(Buffer.from(site.files.get(path)));
  const holding = (words) =>
    [...site.files.keys()].filter((path) => path.startsWith('page/') && text(path).includes(words));
  return { ...site, text, holding };
}

async function serve(path) {
  const server = await startGameServer(path);
  onTestFinished(server.stop);
  return { ...server, text: async (path) => (await fetch(server.url + path)).text() };
}

test("nothing that a game's site serves has a word of the shooter", async () => {
  const server = await serve('test/define/dash.ts');
  const { id, token } = await server.newPilot('Kestrel');
  const { code } = await server.newRoom(token);
  const files = [...server.site.files.keys()].flatMap(
    (path) => /^page(\/[^_].*)/.exec(path)?.[1] ?? [],
  );
  const routes = ['openapi.json', 'health', 'leaderboard', `pilots/${id}`, `rooms/${code}`];
  expect(files.length).toBeGreaterThan(20);
  for (const path of [...files, `/r/${code}`, ...routes.map((route) => `/api/${route}`)]) {
    const response = await fetch(server.url + path);
    expect([path, response.status, wordIn(path + (await response.text()))]).toEqual([
      path,
      200,
      undefined,
    ]);
  }
  for (const path of ['/', '/icon.svg', '/browser-check.js']) {
    expect(await server.text(path)).not.toMatch(/edgewing/i);
  }
  expect((await fetch(`${server.url}/card.jpg`)).status).toBe(404);
});

test("the page has the game's words as text, and the public folder is served beside it", async () => {
  const parts = `name: '<b>&"$1', description: '"><script>', colours: { background: '#102030' }`;
  const server = await serve(
    gameFolder({
      'game.js': gameSource(parts),
      'public/card.jpg': 'a picture',
      'public/assets/level 1.txt': 'a level',
      'public/.env': 'SECRET=1',
    }).file,
  );
  const page = await server.text('/');
  expect(page).toContain('<title>&#60;b&#62;&#38;&#34;$1</title>');
  expect(page).toContain('content="&#34;&#62;&#60;script&#62;"');
  expect(page).toContain('name="theme-color" content="#102030"');
  expect(page).toContain(`property="og:image" content="${server.url}/card.jpg"`);
  expect(await server.text('/icon.svg')).toContain('>&#60;</text>');
  const level = await fetch(`${server.url}/assets/level 1.txt`);
  expect(await level.text()).toBe('a level');
  expect(level.headers.get('Cache-Control')).not.toContain('immutable');
  expect(await server.text('/.env')).not.toContain('SECRET');
});

test('the rules are asked for with the page and sent once, and each view only when wanted', async () => {
  const site = await build({
    'game.js': `import old from './old.js';\n${gameSource("view: './view.js', previous: [old], step() { console.log('rules marker'); }", 'dash-2')}`,
    'old.js': gameSource("view: './old-view.js'"),
    'view.js': viewSource("import pad from 'pad'; console.log(pad);"),
    'old-view.js': viewSource("console.log('the old view');"),
    'node_modules/pad/index.js': "module.exports = 'a package';",
  });
  const isInPage = (path) => site.text('page/index.html').includes(path.slice('page'.length));
  expect(site.holding('rules marker').map(isInPage)).toEqual([true]);
  expect(site.holding('a package').map(isInPage)).toEqual([false]);
  expect(site.holding('the old view').map(isInPage)).toEqual([false]);
  expect(site.holding('the old view')).not.toEqual(site.holding('a package'));
  expect(site.text('worker/index.js')).not.toContain('the old view');
});

describe('the revision', () => {
  const files = { 'game.js': gameSource("view: './view.js'"), 'view.js': viewSource() };
  const otherView = { ...files, 'view.js': viewSource('console.log(1);') };
  const revision = async (files, options?) => (await build(files, options)).revision;

  test('follows the rules alone in a deploy, whatever their folder and comments', async () => {
    const first = await revision(files);
    expect(await revision({ ...otherView, 'game.js': `// Hello\n${files['game.js']}` })).toBe(
      first,
    );
    expect(await revision({ ...files, 'game.js': files['game.js'].replace('40', '41') })).not.toBe(
      first,
    );
  });

  test('follows the view and the public folder too under dev', async () => {
    const all = [files, files, otherView, { ...files, 'public/a.txt': '' }];
    const [first, ...rest] = await Promise.all(all.map((each) => revision(each, { dev: true })));
    expect(rest.map((each) => each === first)).toEqual([true, false, false]);
  });
});

test.each([
  [{}, /view is .*view\.js, but there is no such file/],
  [{ 'view.js': 'export const a = 1;' }, /view\.js: It has no default export/],
  [{ 'view.js': viewSource("import 'absent';") }, /view\.js:3: Could not resolve "absent"/],
  [{ 'view.js': viewSource(), 'public/index.html': '' }, /index\.html would take the place/],
])('a site that cannot be built is refused with the cause (%#)', async (files, cause) => {
  await expect(build({ 'game.js': gameSource("view: './view.js'"), ...files })).rejects.toThrow(
    cause,
  );
});
