import { expect, onTestFinished, test } from 'vitest';
import { ShotKind, Weapon } from '../../src/shooter/sim/index.ts';
import {
  button,
  codeOf,
  createRoom,
  eventually,
  refuseStorage,
  useSite,
} from '../support/browser.ts';
import { ThinClient } from '../support/thin-client.ts';

/** Snapshots in a row that show a ship at rest. */
const STILL_TICKS = 10;

const site = useSite();

const prompt = (page) => page.locator('.prompts').textContent();

/** Watches the page's match from outside: what it sees is what the room made of the controls. */
async function spectate(page) {
  const code = codeOf(page);
  const join = async () =>
    ThinClient.join(site.server.url, { code, token: (await site.server.newPilot()).token });
  // Only a full room has spectators, and a dropped pilot's seat is held with no ship in the way.
  for (let seat = 2; seat <= 4; seat++) (await join()).close();
  const watcher = await join();
  expect(watcher.playerId).toBe(0);
  onTestFinished(() => watcher.close());
  const ship = () => watcher.latest('Snapshot')?.players.find(({ id }) => id === 1);
  const shots = () => watcher.latest('Snapshot').missiles.filter(({ ownerId }) => ownerId === 1);
  async function untilStill() {
    const from = watcher.all('Snapshot').length;
    await watcher.until(() => {
      const recent = watcher.all('Snapshot').slice(from).slice(-STILL_TICKS);
      const places = recent.map(({ payload: { players } }) => `${players[0].x},${players[0].y}`);
      return recent.length === STILL_TICKS && new Set(places).size === 1;
    });
  }
  const start = await watcher.until(ship);
  return { until: (condition) => watcher.until(condition), start, ship, shots, untilStill };
}

async function fly(page) {
  await button(page, 'Start').click();
  await page.locator('.playfield canvas').waitFor();
  return spectate(page);
}

/** The menu pauses a lone pilot's match, so its effect only shows once it has closed. */
async function visitMenu(page) {
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('KeyP');
}

async function middleOf(locator, id) {
  const { x, y, width, height } = await locator.boundingBox();
  return { id, x: x + width / 2, y: y + height / 2 };
}

test('two thumbs fly, fire and charge at once, and a cancelled touch lets go', async () => {
  const page = await site.newPage();
  const screen = await page.context().newCDPSession(page);
  await screen.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });
  const touch = (type, ...touchPoints) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await createRoom(page, 'Ada');
  await button(page, 'Start').focus();
  await touch('touchStart', await middleOf(button(page, 'Start'), 0));
  await touch('touchEnd');
  await page.locator('.playfield canvas').waitFor();
  const { until, start, ship, shots, untilStill } = await spectate(page);
  await until(() => shots().length > 0);
  await eventually(() => prompt(page)).toContain('dragging');

  const [charge, weapon] = [
    await middleOf(button(page, 'Charge'), 1),
    await middleOf(button(page, 'Weapon'), 1),
  ];
  const thumb = { id: 0, x: 160, y: 200 };
  await touch('touchStart', { ...thumb, x: 120 });
  await touch('touchMove', thumb);
  await touch('touchStart', thumb, charge);
  await until(() => ship().x > start.x && ship().chargeLevel > 0);
  await touch('touchCancel');
  await until(() => shots().some((shot) => shot.weapon === ShotKind.beam));
  await untilStill();
  expect(ship().x).toBeLessThan(1800);

  await touch('touchStart', weapon);
  await touch('touchEnd');
  await until(() => ship().weapon === Weapon.spread);
  await eventually(() => prompt(page)).toBe('');
  expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);
});

test('on an upright phone, a drag from where the stick rests flies the ship', async () => {
  const page = await site.newPage({ viewport: { width: 360, height: 640 }, hasTouch: true });
  const screen = await page.context().newCDPSession(page);
  await createRoom(page, 'Ada');
  await button(page, 'Start').tap();
  await page.locator('.playfield canvas').waitFor();
  const { until, start, ship } = await spectate(page);
  const thumb = await middleOf(page.locator('.stick'), 0);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [thumb] });
  await page.locator('.stick.held').waitFor();
  const touchPoints = [{ ...thumb, x: thumb.x + 40 }];
  await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
  await until(() => ship().x > start.x);
  await eventually(() => prompt(page)).not.toContain('dragging');
});

test('a rebound key swaps with its holder, is remembered, and flies the ship', async () => {
  const page = await site.newPage();
  await createRoom(page, 'Ada');
  await button(page, 'Settings').click();
  await button(page, 'Fire Space').click();
  await page.keyboard.press('KeyM');
  await page.getByText('M mutes the sound').waitFor();
  await page.keyboard.press('KeyD');
  await page.getByText('Fire is now D. Right is now Space.').waitFor();
  await page.reload();

  const { until, start, ship, shots } = await fly(page);
  await page.keyboard.down('KeyD');
  await until(() => shots().length > 0);
  expect(ship().x).toBe(start.x);
  await page.keyboard.down('Space');
  await until(() => ship().x > start.x);
});

test.each([
  ['the window loses focus', (page) => page.evaluate(() => dispatchEvent(new Event('blur')))],
  ['the menu is visited', visitMenu],
])('a held key is released when %s', async (_, interrupt) => {
  const page = await site.newPage();
  await createRoom(page, 'Ada');
  const { until, ship } = await fly(page);
  await page.keyboard.down('ShiftLeft');
  await until(() => ship().chargeLevel > 0);
  await interrupt(page);
  await until(() => ship().chargeLevel === 0);
  expect(ship().alive).toBe(true);
});

test('with storage blocked the settings say so, and the page still plays and teaches', async () => {
  const { page, problems } = await site.visit();
  await refuseStorage(page);
  await createRoom(page, 'Ada');
  await page.keyboard.press('KeyM');
  await button(page, 'Settings').click();
  await page.getByRole('dialog').getByText('blocking storage').waitFor();
  expect(await page.getByRole('dialog').getByLabel('Muted').isChecked()).toBe(true);
  await button(page, 'Done').click();

  const { until, start, ship } = await fly(page);
  await eventually(() => prompt(page)).toContain('Fly');
  await page.keyboard.down('ArrowRight');
  await until(() => ship().x > start.x);
  await eventually(() => prompt(page)).toContain('SpaceFire');
  expect(problems).toEqual([]);
});

test('a gamepad alone starts a match, flies, and works the menus', async () => {
  const page = await site.newPage();
  await createRoom(page, 'Ada');
  await page.evaluate(() => {
    window.pad = { id: 'Xbox', axes: [0, 0], buttons: [] };
    navigator.getGamepads = () => [null, window.pad];
    dispatchEvent(new Event('gamepadconnected'));
  });
  const press = (index) =>
    page.evaluate(async (index) => {
      for (const pressed of [true, false]) {
        window.pad.buttons[index] = { pressed };
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
      }
    }, index);
  const [a, b, menu, down, left] = [0, 1, 9, 13, 14];
  await press(down);
  expect(await page.locator(':focus').innerText()).toBe('Start');
  await press(a);
  await page.locator('.playfield canvas').waitFor();

  const { until, start, ship } = await spectate(page);
  await page.evaluate(() => Object.assign(window.pad, { axes: [1, 0.1] }));
  await until(() => ship().x > start.x);
  expect(ship().y).toBe(start.y);
  await page.evaluate(() => Object.assign(window.pad, { axes: [0, 0] }));
  await press(menu);
  await button(page, 'Settings').focus();
  await press(a);
  await page.getByLabel('Music').focus();
  await press(down);
  await press(left);
  await page.locator('.volume', { hasText: 'Effects' }).getByText('75%').waitFor();
  await press(b);
  await page.getByRole('dialog', { name: 'Settings' }).waitFor({ state: 'hidden' });
  expect(await page.getByRole('dialog').count()).toBe(1);
  await press(b);
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
});
