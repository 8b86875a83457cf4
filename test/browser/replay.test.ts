import { expect, test } from 'vitest';
import { button, useSite } from '../support/browser.ts';
import { eventually, launch, leave, openLobby, shootUntilScored } from '../worker/room-support.ts';

const site = useSite();

const heading = (page, name) => page.getByRole('heading', { name, exact: true });

async function startMatch(name) {
  const { crew } = await openLobby(site.server, [name]);
  await launch(crew);
  await shootUntilScored(crew[0]);
  return { pilot: crew[0], matchId: crew[0].latest('RoomState').matchId };
}

test('a played match leads from its board entry to its replay, which the page verifies', async () => {
  const { pilot, matchId } = await startMatch('Kestrel');
  await leave(pilot);
  const { score } = await eventually(async () => {
    const { body } = await site.server.api(`/api/matches/${matchId}`);
    expect(body.hasReplay).toBe(true);
    return body.runs[0];
  });

  const { page, problems } = await site.visit();
  await page.goto('/leaderboard');
  await page.locator(`a[href^="/replays/${matchId}"]`).first().click();
  await heading(page, 'Verified').waitFor();
  const cells = page.getByRole('row', { name: 'Kestrel' }).getByRole('cell');
  const shown = score.toLocaleString('en');
  expect(await cells.allInnerTexts()).toEqual(['', shown, `${shown} ✓`]);

  await button(page, 'Report Kestrel').click();
  await button(page, 'Send report').click();
  await button(page, 'Done').click();
  const reported = await site.server.db.prepare('SELECT kind, subject FROM reports').raw();
  expect(reported).toEqual([['run', matchId]]);

  await page.getByText('End of replay').waitFor();
  await page.keyboard.press(',');
  await page.getByLabel('Timeline').fill('20');
  await button(page, 'Copy link at 0:01').click();
  await page.getByText('Copied').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${site.server.url}/replays/${matchId}?t=1`,
  );

  // The keys are the replay's again after a click, and a control's own after Tab.
  const timeline = page.getByLabel('Timeline');
  await page.getByLabel('0.5×').click();
  await page.keyboard.press('ArrowLeft');
  await expect.poll(() => timeline.inputValue()).toBe('0');
  expect(await page.getByLabel('0.5×').isChecked()).toBe(true);
  await button(page, 'Previous chapter').click();
  await page.keyboard.press('Space');
  await button(page, 'Pause').waitFor();
  await page.getByLabel('0.5×').focus();
  await page.keyboard.press('ArrowRight');
  expect(await page.getByLabel('1×').isChecked()).toBe(true);
  expect(problems).toEqual([]);
});

test('the page waits for a running match, and names a damaged or unknown replay', async () => {
  const { pilot, matchId } = await startMatch('Merlin');
  const { page } = await site.visit();
  await page.goto(`/replays/${matchId}`);
  await heading(page, 'Still in flight').waitFor();
  await leave(pilot);
  await heading(page, 'Verified').waitFor();

  await page.route(`**/api/replays/${matchId}`, async (route) => {
    const body = await (await route.fetch()).body();
    body[body.length - 5] ^= 1;
    await route.fulfill({ body });
  });
  await page.reload();
  await page.getByText('its checksum is wrong').waitFor();

  await page.goto('/replays/nothing');
  await heading(page, 'No such replay').waitFor();
});
