import { expect, test } from 'vitest';
import { button, createRoom, eventually, MATCH_MS, useSite } from '../support/browser.ts';
import { launch, leave, openLobby, shootUntilScored } from '../worker/room-support.ts';

const WIDTH = 320;
const WIDEST_NAME = 'W'.repeat(24);

const site = useSite();

const phone = () => site.newPage({ viewport: { width: WIDTH, height: 568 } });

/** The panels, controls and text that reach past either side of the screen. */
const offScreen = (page) =>
  page.evaluate((width) => {
    const parts = 'h1, h2, p, dt, dd, th, td, li, a, button, input, .panel';
    return [...document.querySelectorAll(parts)]
      .filter((part) => {
        const { left, right } = part.getBoundingClientRect();
        return part.checkVisibility() && (left < -1 || right > width + 1);
      })
      .map((part) => `${part.localName}.${part.className}: ${part.textContent.slice(0, 30)}`);
  }, WIDTH);

async function expectToFit(page, landmark) {
  await landmark.waitFor();
  expect.soft(await offScreen(page), String(landmark)).toEqual([]);
}

async function expectDialogToFit(page, name) {
  await button(page, name).click();
  await expectToFit(page, page.getByRole('dialog', { name }).locator('input').first());
  await page.keyboard.press('Escape');
}

test('the narrowest phone has all of the home page, the lobby and the results', {
  timeout: MATCH_MS,
}, async () => {
  const page = await phone();
  await page.goto('/');
  await expectToFit(page, button(page, 'Create room'));
  await expectDialogToFit(page, 'Settings');
  await createRoom(page, WIDEST_NAME);
  await button(page, 'Add a wingman').first().click();
  await expectToFit(page, page.getByText('Unranked'));
  await button(page, 'Dismiss').click();
  await expectDialogToFit(page, 'Friends');
  await expectDialogToFit(page, 'Room settings');
  await button(page, 'Room settings').click();
  await page.getByRole('slider').press('End');
  await button(page, 'Done').click();
  await page.getByText('Classic · 200% speed').waitFor();
  await button(page, 'Start').click();
  await expectToFit(page, page.locator('.hud-gauges').getByText('Lives'));
  await button(page, 'Rematch').waitFor({ timeout: MATCH_MS });
  await expectToFit(page, button(page, 'Rematch'));
});

test('the narrowest phone has all of the board, a replay and a profile', async () => {
  const { crew } = await openLobby(site.server, [WIDEST_NAME]);
  await launch(crew);
  await shootUntilScored(crew[0]);
  const { matchId } = crew[0].latest('RoomState');
  await leave(crew[0]);
  const match = async () => (await site.server.api(`/api/matches/${matchId}`)).body;
  await eventually(match).toMatchObject({ hasReplay: true });

  const page = await phone();
  await page.goto('/leaderboard');
  await expectToFit(page, page.getByRole('link', { name: WIDEST_NAME, exact: true }));
  await page.goto(`/replays/${matchId}`);
  await expectToFit(page, page.getByRole('heading', { name: 'Verified' }));
  await page.goto(`/pilots/${crew[0].pilot.id}`);
  await expectToFit(page, page.getByRole('rowheader', { name: 'Classic' }));
});
