import { expect, test } from 'vitest';
import { button, createRoom, eventually, seatedName, useSite } from '../support/browser.ts';

const site = useSite();

const heading = (page) => page.getByRole('heading', { level: 1 }).textContent();

async function rename(page, opener, name) {
  await button(page, opener).click();
  await page.getByLabel('Pilot name').fill(name);
  await button(page, 'Save').click();
}

test('pilots who rename in the lobby keep their seats, and the host stays host', async () => {
  const { page: host, problems } = await site.visit();
  const { page: guest } = await site.visit();
  await createRoom(host, 'Ada');
  await guest.goto(host.url());
  await rename(guest, 'Rename', 'Bea');
  await eventually(() => seatedName(guest)).toBe('Bea');
  await rename(host, 'Rename', 'Cleo');
  await eventually(() => guest.locator('.seat').first().innerText()).toMatch(/Cleo\s+HOST/);
  await eventually(() => host.locator('.seat bdi').allInnerTexts()).toEqual([
    'Cleo',
    'Bea',
    'Open seat',
    'Open seat',
  ]);
  expect(problems).toEqual([]);
});

test('a pilot renames, moves to a second device and deletes themselves there', async () => {
  const { page: first } = await site.visit();
  await createRoom(first, 'Ada');
  await first.getByRole('link', { name: 'Leave' }).click();
  await first.getByRole('link', { name: 'Profile' }).click();
  await rename(first, 'Edit name and ship', '  <b>Bea</b> ');
  await eventually(() => heading(first)).toBe('<b>Bea</b>');
  await button(first, 'Move to another device').click();
  await button(first, 'Show a new code').click();
  const code = await first.getByRole('textbox', { name: 'Recovery code' }).inputValue();
  expect(code).toMatch(/^\w{4}(-\w{4}){4}$/);

  const { page: second, problems } = await site.visit();
  await second.goto('/');
  await button(second, 'Use a recovery code').click();
  await second.getByRole('textbox', { name: 'Recovery code' }).fill(` ${code.toLowerCase()} `);
  await second.keyboard.press('Enter');
  await second.waitForURL(first.url());
  await eventually(() => heading(second)).toBe('<b>Bea</b>');

  await button(second, 'Delete pilot').click();
  await button(second, 'Delete for good').click();
  await button(second, 'Create room').waitFor();
  expect(await second.getByRole('link', { name: 'Profile' }).count()).toBe(0);
  expect(problems).toEqual([]);
  await first.reload();
  await eventually(() => heading(first)).toBe('Pilot not found');
});
