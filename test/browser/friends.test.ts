import { expect, onTestFinished, test } from 'vitest';
import { STATUS_SENTENCES } from '../../src/kit/api/social.ts';
import { nodePorts } from '../../src/kit/cli/bots/node-ports.ts';
import { SocialClient } from '../../src/kit/client/social/social-client.ts';
import { shooter } from '../../src/shooter/game.ts';
import { button, eventually, replaceToken, useSite } from '../support/browser.ts';
import { launch, leave, openLobby, shootUntilScored } from '../worker/room-support.ts';

const MARKUP = '<img src=x onerror=alert(1)> <b>hello</b>';

const site = useSite();

const panel = (page) => page.getByRole('dialog', { name: 'Friends' });
const openPanel = (page) => page.getByRole('button', { name: /^Friends/ }).click();
const refusal = (page) => panel(page).getByRole('alert').allInnerTexts();
const messages = (page) => page.locator('.bubble p').allInnerTexts();

/** A new pilot on the home page, with the panel open. */
async function newcomer(name) {
  const { page, problems } = await site.visit();
  await page.goto('/');
  await openPanel(page);
  await page.getByLabel('What will they call you?').fill(name);
  await button(page, 'Get my pilot id').click();
  await page.getByText('No friends here yet').waitFor();
  return { page, problems, id: await page.getByLabel('Your pilot id').inputValue() };
}

async function closePanel(page) {
  await button(panel(page), 'Close').click();
  await page.locator('.friends').waitFor({ state: 'detached' });
}

async function enter(page, label, text) {
  await page.getByLabel(label).fill(text);
  await page.keyboard.press('Enter');
}
const add = (page, typed) => enter(page, 'Their pilot id', typed);

test('strangers become friends, write, and fly in a private room by invitation', async () => {
  const { page: ada, problems } = await newcomer('Ada');
  const { page: bea, problems: beasProblems, id } = await newcomer('Bea');
  await closePanel(bea);
  await add(ada, ` ${id.slice(0, 4)}-${id.slice(4)}. `.toLowerCase());
  await button(bea, 'Accept').click();

  await button(ada, 'Message Bea').click();
  await enter(ada, 'Message to Bea', MARKUP);
  await button(bea, 'Friends 1 waiting').waitFor();
  await button(bea, 'Reply').click();
  await eventually(() => messages(bea)).toEqual([MARKUP]);
  await ada.getByText('· Read').waitFor();
  await closePanel(bea);
  await button(bea, 'Friends').waitFor();

  await closePanel(ada);
  await button(ada, 'Create room').click();
  await button(ada, 'Start').waitFor();
  await openPanel(bea);
  await panel(bea).getByText('In a lobby').waitFor();
  expect(await button(bea, 'Join Ada').count()).toBe(0);
  await closePanel(bea);
  await openPanel(ada);
  await button(ada, 'Invite Bea').click();
  await button(bea.locator('.toast'), 'Join').click();
  await bea.waitForURL(ada.url());
  await panel(ada).getByText('In a lobby with you').waitFor();
  expect(await button(ada, 'Invite Bea').count()).toBe(0);

  await button(bea, 'Ready').click();
  // The start of the match closes the panel, which would keep her keys.
  await openPanel(bea);
  await closePanel(ada);
  await button(ada, 'Start').click();
  for (const page of [ada, bea]) {
    await page.locator('.playfield canvas').waitFor();
    await eventually(() => page.locator('.hud-pilot').count()).toBe(2);
  }

  // A message in flight must not take Bea's keys or her thumb.
  expect(await panel(bea).count()).toBe(0);
  await ada.keyboard.press('Escape');
  await openPanel(ada);
  await panel(ada).getByText('In a match').waitFor();
  await button(ada, 'Message Bea').click();
  const toast = bea.waitForFunction(() => {
    const shown = document.querySelector('.toast');
    return (
      shown && {
        buttons: shown.querySelectorAll('button').length,
        focus: shown.matches(':focus-within'),
        pointer: getComputedStyle(shown).pointerEvents,
      }
    );
  });
  await enter(ada, 'Message to Bea', 'On your left');
  expect(await (await toast).jsonValue()).toEqual({ buttons: 0, focus: false, pointer: 'none' });
  expect([...problems, ...beasProblems]).toEqual([]);
});

test('an invitation outlives a reload at either end, until it is dismissed or its sender leaves', async () => {
  const { page: ada } = await newcomer('Ada');
  const { page: bea, id, problems } = await newcomer('Bea');
  await add(ada, id);
  await button(bea, 'Accept Ada').click();
  await closePanel(ada);
  await button(ada, 'Create room').click();
  await button(ada, 'Start').waitFor();
  await openPanel(ada);
  await panel(bea).getByText('In a lobby').waitFor();
  async function invite() {
    await button(ada, 'Invite Bea').click();
    await button(bea, 'Join Ada').waitFor();
  }
  async function invitationsOnReturn() {
    await bea.goto('/');
    await openPanel(bea);
    await button(bea, 'Message Ada').waitFor();
    return button(bea, 'Join Ada').count();
  }

  await invite();
  await ada.reload();
  await openPanel(ada);
  await button(ada, 'Invite Bea').waitFor();
  expect(await invitationsOnReturn()).toBe(1);
  await button(bea, 'Dismiss Ada').click();
  expect(await invitationsOnReturn()).toBe(0);

  await invite();
  await bea.goto('about:blank');
  await closePanel(ada);
  await ada.getByRole('link', { name: 'Leave' }).click();
  await openPanel(ada);
  await button(ada, 'Message Bea').waitFor();
  await eventually(invitationsOnReturn).toBe(0);
  expect(problems).toEqual([]);
});

test('refusals say why, a refused message is kept, and a block can be lifted', async () => {
  const { page: ada, id: adasId, problems } = await newcomer('Ada');
  const { page: bea, id } = await newcomer('Bea');
  await add(ada, 'nobody');
  await eventually(() => refusal(ada)).toEqual([expect.stringContaining('8 letters and digits')]);
  await add(ada, adasId);
  await eventually(() => refusal(ada)).toEqual([STATUS_SENTENCES.yourself]);

  await ada.goto(`/pilots/${id}`);
  await button(ada, 'Add friend: Bea').click();
  await button(bea, 'Accept Ada').click();
  await button(ada, 'Message: Bea').click();
  const tooLong = 'é'.repeat(257);
  await enter(ada, 'Message to Bea', tooLong);
  await eventually(() => refusal(ada)).toEqual([expect.stringContaining('514 bytes long')]);
  expect(await ada.getByLabel('Message to Bea').inputValue()).toBe(tooLong);

  await button(bea, 'More for Ada').click();
  await button(bea, 'Block').click();
  await button(bea, 'Block pilot').click();
  await ada.getByText('No friends here yet').waitFor();
  await bea.getByText('Blocked · 1').click();
  await add(bea, adasId);
  await eventually(() => refusal(bea)).toEqual([STATUS_SENTENCES.blockedByYou]);
  await button(bea, 'Unblock Ada').click();
  await add(bea, `${site.server.url}/pilots/${adasId}`);
  await button(ada, 'Reject Bea').click();
  await bea.getByText('No friends here yet').waitFor();
  expect(problems).toEqual([]);
});

test('the socket follows a replaced token', async () => {
  const { page: ada, id } = await newcomer('Ada');
  const { page: bea } = await newcomer('Bea');
  await closePanel(ada);
  await ada.getByRole('link', { name: 'Profile' }).click();
  const reopened = ada.waitForEvent('websocket');
  await replaceToken(ada);
  await reopened;
  await add(bea, id);
  await eventually(() => ada.locator('.count-badge').allTextContents()).toEqual(['1 waiting']);
});

test("a stranger's run reaches the friends' board once they are a friend", async () => {
  const { crew } = await openLobby(site.server, ['Kestrel']);
  await launch(crew);
  await shootUntilScored(crew[0]);
  await leave(crew[0]);
  await eventually(
    async () => (await site.server.api('/api/leaderboard')).body.entries,
  ).toContainEqual(expect.objectContaining({ name: 'Kestrel' }));
  const { page, id } = await newcomer('Ada');
  await page.goto('/leaderboard?among=friends');
  await page.getByText('No scores here yet').waitFor();

  const kestrel = new SocialClient(shooter, nodePorts(site.server.url), crew[0].pilot, {
    changed() {},
    news() {},
  });
  onTestFinished(() => kestrel.close());
  await kestrel.ask({ type: 'SendFriendRequest', payload: { pilotId: id } });
  await openPanel(page);
  await button(page, 'Accept Kestrel').click();
  await button(page, 'Message Kestrel').waitFor();
  await page.reload();
  await eventually(() => page.locator('tbody bdi').allInnerTexts()).toEqual(['Kestrel']);
});
