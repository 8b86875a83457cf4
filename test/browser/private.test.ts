import { expect, test } from 'vitest';
import { button, eventually, seatedName, useSite } from '../support/browser.ts';

const SITE_NAME = 'Floor <3> Arcade';
const WELCOME = 'Lunch & <b>lasers</b>';
const joinCode = 'blue otter';
const site = useSite({ vars: { JOIN_CODE: joinCode, SITE_NAME, WELCOME } });

async function answer(page, code, name = '') {
  await page.getByLabel('Join code').fill(code);
  await page.getByLabel('Pilot name').fill(name);
  await button(page, 'Join').click();
}

test('an invite link asks once, leads to its room, and asks again only when the pilot is gone', async () => {
  const { server } = site;
  const { code } = await server.newRoom((await server.newPilot('Ada', { joinCode })).token);
  const page = await site.newPage();
  await page.goto(`/r/${code}`);
  await page.getByRole('heading', { name: SITE_NAME }).waitFor();
  await page.getByText(WELCOME).waitFor();
  await answer(page, 'red otter', 'Bea');
  await page.getByText("That is not this server's join code").waitFor();
  await answer(page, ' Blue-Otter ', 'Bea');
  expect(await seatedName(page)).toBe('Bea');
  expect(await page.title()).toContain(SITE_NAME);

  const { id, token } = await page.evaluate(() => JSON.parse(localStorage['edgewing.pilot.v1']));
  await page.addInitScript(() => {
    localStorage.clear();
    new MutationObserver(() => {
      window.wasAsked ||= document.querySelector('.door') !== null;
    }).observe(document, { childList: true, subtree: true });
  });
  await page.reload();
  expect(await seatedName(page)).toBe('Bea');
  expect(await page.evaluate(() => window.wasAsked)).toBe(false);

  const headers = { Authorization: `Bearer ${token}` };
  await fetch(`${server.url}/api/pilots/${id}`, { method: 'DELETE', headers });
  await page.getByText('Bea was deleted').waitFor();
  await answer(page, joinCode, 'Cy');
  await eventually(() => seatedName(page)).toBe('Cy');
});

test('a recovery code gets in without the join code, to the board that the link named', async () => {
  const { id, token } = await site.server.newPilot('Dee', { joinCode });
  const { body } = await site.server.api(`/api/pilots/${id}/recovery-code`, { token, body: {} });
  const { page, problems } = await site.visit();
  await page.goto('/leaderboard?period=week');
  await page.getByRole('button', { name: /Use a recovery code/ }).click();
  await page.getByLabel('Recovery code').fill(body.recoveryCode);
  await button(page, 'Recover').click();
  await page.getByText('No scores here').waitFor();
  expect(await page.getByLabel('This week').isChecked()).toBe(true);
  await page.getByRole('link', { name: SITE_NAME }).click();
  await page.getByText(WELCOME).waitFor();
  expect(problems).toEqual([]);
});
