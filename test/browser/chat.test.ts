import { expect, onTestFinished, test } from 'vitest';
import { CloseCode } from '../../src/kit/protocol/index.ts';
import { Key } from '../../src/shooter/sim/index.ts';
import { button, codeOf, createRoom, eventually, onSent, useSite } from '../support/browser.ts';
import { ThinClient } from '../support/thin-client.ts';
import { joinAs } from '../worker/room-support.ts';

const MARKUP = '<img src=x><b>hi</b> &amp;';

const site = useSite();

test('pilots chat, mute and ping, in the lobby and in flight', async () => {
  const { page, problems } = await site.visit();
  const sent = [];
  onSent(page, (message) => sent.push(message));
  await createRoom(page, 'Ada');
  const code = codeOf(page);
  const { token } = await site.server.newPilot('Bo');
  const bo = await ThinClient.join(site.server.url, { code, token });
  onTestFinished(() => bo.close());
  const chat = page.getByRole('region', { name: 'Chat' });
  const box = page.getByLabel('Chat message');
  const lines = () => chat.locator('.said').allTextContents();

  bo.send('SendChat', { text: MARKUP });
  await eventually(lines).toEqual([`Bo ${MARKUP}`]);
  await box.fill('hello');
  await box.press('Enter');
  await eventually(lines).toEqual([`Bo ${MARKUP}`, 'Ada hello']);

  await button(chat, 'Mute Bo').click();
  await eventually(lines).toEqual(['Ada hello']);
  await page.reload();
  await eventually(lines).toEqual(['Ada hello']);

  bo.send('SetReady', { ready: true });
  await button(page, 'Start').click();
  await bo.until(() => bo.ship);
  await page.locator('.playfield canvas').waitFor();

  // A bubble soon fades, so each is noted as it comes.
  const shown = await page.getByRole('log', { name: 'Pings' }).evaluateHandle((log) => {
    const texts = [];
    new MutationObserver((changes) => {
      texts.push(...changes.flatMap((change) => [...change.addedNodes].map((n) => n.textContent)));
    }).observe(log, { childList: true });
    return texts;
  });
  bo.send('SendPing', { kind: 0 });
  await bo.next('Ping');
  await page.keyboard.press('Digit2');
  await eventually(() => bo.latest('Ping')).toEqual({ playerId: 1, kind: 1 });
  await eventually(() => shown.jsonValue()).toEqual(['Ada: Follow me']);

  const keys = () => sent.findLast(({ payload }) => 'keys' in payload)?.payload.keys;
  await page.keyboard.down('ArrowUp');
  await eventually(keys).toBe(Key.up);
  await page.keyboard.press('KeyT');
  await eventually(keys).toBe(0);
  await page.keyboard.type('wasd 1');
  await button(chat, 'Unmute Bo').click();
  await eventually(lines).toHaveLength(2);
  await page.keyboard.press('Escape');
  await chat.waitFor({ state: 'detached' });
  expect(await page.getByRole('dialog').count()).toBe(0);

  await page.keyboard.press('Enter');
  await box.press('Enter');
  await eventually(() => bo.latest('ChatLine').text).toBe('wasd 1');
  await chat.waitFor({ state: 'detached' });
  bo.send('SendPing', { kind: 4 });
  await eventually(() => shown.jsonValue()).toEqual(['Ada: Follow me', 'Bo: Nice!']);
  expect(problems).toEqual([]);
});

/** Ada hosts a full room, and these spectators watch. */
async function watchedBy(...names) {
  const { page, problems } = await site.visit();
  await createRoom(page, 'Ada');
  async function join(name) {
    const client = await joinAs(site.server, codeOf(page), name);
    onTestFinished(() => client.close());
    return client;
  }
  // A dropped pilot's seat is held, so the room stays full.
  for (const name of ['Bo', 'Cy', 'Di']) (await join(name)).close();
  const watchers = [];
  for (const name of names) watchers.push(await join(name));
  return { page, problems, watchers };
}

test('the host sees and kicks spectators who say nothing, in the lobby and in flight', async () => {
  const { page, problems, watchers } = await watchedBy('Eve', '<b>Fay</b>');
  const listed = page.getByRole('list', { name: 'Spectators' }).getByRole('listitem');
  async function kickFirst(watcher) {
    await button(listed.first(), 'Kick').click();
    await button(page, 'Yes, kick').click();
    await eventually(() => watcher.closed).toMatchObject({ code: CloseCode.kicked });
  }
  await button(page, '2 watching').click();
  await eventually(() => listed.locator('bdi').allTextContents()).toEqual(['Eve', '<b>Fay</b>']);
  expect(await button(page, 'Make host').count()).toBe(0);
  await button(listed, 'Mute Eve').click();
  await button(page.getByRole('list', { name: 'Muted pilots' }), 'Unmute Eve').waitFor();
  await button(listed, 'Unmute Eve').click();
  await kickFirst(watchers[0]);
  await button(page, 'Close').click();

  await button(page, 'Start').click();
  await button(page, 'Menu').click();
  await button(page, 'Pilots').click();
  await kickFirst(watchers[1]);
  await listed.waitFor({ state: 'detached' });
  expect(problems).toEqual([]);
});

test('the host kicks spectators by their lines, in the lobby and in flight', async () => {
  const { page, problems, watchers } = await watchedBy('Eve', 'Fay');
  const [eve, fay] = watchers;
  for (const watcher of watchers) watcher.send('SendChat', { text: 'boo' });

  await button(page, 'Kick Eve').click();
  await button(page, 'Yes, kick').click();
  await eventually(() => eve.closed).toMatchObject({ code: CloseCode.kicked });

  await button(page, 'Start').click();
  await page.locator('.playfield canvas').waitFor();
  await page.keyboard.press('KeyT');
  await button(page, 'Mute Fay').click();
  await button(page, 'Kick Fay').click();
  await button(page, 'Yes, kick').click();
  await eventually(() => fay.closed).toMatchObject({ code: CloseCode.kicked });
  expect(problems).toEqual([]);
});

test('on any phone or tablet, the calls and the chat button keep off the field', async () => {
  const page = await site.newPage({ hasTouch: true, isMobile: true });
  await page.goto('/');
  await button(page, 'Create room').tap();
  await button(page, 'Start').tap();
  await button(page, 'Help!').waitFor();
  // Paused, so that the match lasts however long the resizing takes.
  await button(page, 'Menu').tap();
  const misplaced = () =>
    page.locator('.talk-strip button').evaluateAll((strip) => {
      const field = document.querySelector('.playfield').getBoundingClientRect();
      const bad = strip.filter((each) => {
        const { left, right, top, bottom } = each.getBoundingClientRect();
        const beside = right <= field.left || left >= field.right;
        const clear = beside || bottom <= field.top || top >= field.bottom;
        return !clear || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
      });
      return bad.map((each) => each.textContent);
    });
  for (const size of ['667x375', '568x320', '720x360', '740x360', '1024x768', '390x844']) {
    const [width, height] = size.split('x').map(Number);
    await page.setViewportSize({ width, height });
    await page.waitForFunction((wanted) => innerWidth === wanted, width);
    expect(await page.locator('.talk-strip button').count()).toBe(7);
    expect(await misplaced(), size).toEqual([]);
  }
});
