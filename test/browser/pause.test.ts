import { expect, test } from 'vitest';
import { button, codeOf, createRoom, eventually, setHidden, useSite } from '../support/browser.ts';

const site = useSite();

const menu = (page) => page.getByRole('dialog', { name: 'Match menu' });
const focused = (page) => page.locator(':focus').innerText();

async function phase(page) {
  const { body } = await site.server.api(`/api/rooms/${codeOf(page)}`);
  return body.phase;
}

async function flyAlone() {
  const { page } = await site.visit();
  await createRoom(page, 'Ada');
  await button(page, 'Start').click();
  await eventually(() => phase(page)).toBe('playing');
  return page;
}

test('the match pauses when both pilots vote, and either resumes it for both', async () => {
  const visitors = [await site.visit(), await site.visit()];
  const [host, friend] = visitors.map(({ page }) => page);
  await createRoom(host, 'Ada');
  await friend.goto(host.url());
  await button(friend, 'Ready').click();
  await button(host, 'Start').click();
  await eventually(() => phase(host)).toBe('playing');

  await button(host, 'Menu').click();
  await friend
    .getByRole('status')
    .getByText(/Ada. wants a pause \(1 of 2\)/)
    .waitFor();
  expect(await phase(host)).toBe('playing');
  await button(host, 'Keep my vote and fly on').click();
  await host.getByText('You voted to pause').waitFor();

  await friend.keyboard.press('Escape');
  for (const page of [host, friend]) {
    await menu(page).getByRole('heading', { name: 'Paused' }).waitFor();
  }
  expect(await phase(host)).toBe('paused');

  await button(friend, 'Resume').click();
  await menu(host).waitFor({ state: 'detached' });
  await eventually(() => phase(host)).toBe('playing');
  await eventually(() => button(friend, 'Menu').getAttribute('data-called')).toBe('false');
  expect(visitors.flatMap(({ problems }) => problems)).toEqual([]);
});

test('the menu and its settings work by keyboard alone', async () => {
  const page = await flyAlone();
  await page.keyboard.press('Escape');
  await eventually(() => phase(page)).toBe('paused');
  expect(await focused(page)).toBe('Resume');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  const settings = page.getByRole('dialog', { name: 'Settings' });
  await settings.waitFor();
  await page.keyboard.press('Escape');
  await settings.waitFor({ state: 'detached' });
  expect(await focused(page)).toBe('Settings');
  expect(await phase(page)).toBe('paused');
  await page.keyboard.press('Escape');
  await eventually(() => phase(page)).toBe('playing');
});

test('a lone pilot who hides the tab comes back to a paused match', async () => {
  const page = await flyAlone();
  await setHidden(page, true);
  await eventually(() => phase(page)).toBe('paused');
  await setHidden(page, false);
  await menu(page).getByRole('heading', { name: 'Paused' }).waitFor();
  await button(page, 'Resume').click();
  await eventually(() => phase(page)).toBe('playing');
});
