import { expect, test } from 'vitest';
import { button, createRoom, eventually, seatedName, useSite } from '../support/browser.ts';
import { openLobby } from '../worker/room-support.ts';

const site = useSite();

test('a tab whose files are gone reloads into its seat, and only once', async () => {
  const page = await site.newPage();
  await createRoom(page, 'Ada');
  const seen = { loads: 0, probes: 0 };
  page.on('load', () => seen.loads++);
  page.on('response', (answer) => {
    if (answer.request().method() === 'HEAD') seen.probes++;
  });
  await page.route('**/assets/qr-code-*', (route) => route.fulfill({ status: 404 }));
  await button(page, 'QR code').click();
  await eventually(() => seen.loads).toBe(1);
  expect(await seatedName(page)).toBe('Ada');

  seen.probes = 0;
  await button(page, 'QR code').click();
  await eventually(() => seen.probes).toBeGreaterThanOrEqual(2);
  await page.getByText('could not be downloaded').waitFor();
  expect(seen.loads).toBe(1);
});

test('the home page offers a full room to watch', async () => {
  const names = ['Ada', 'Bea', 'Cy', 'Di'];
  const { code } = await openLobby(site.server, names, { public: true, name: 'Packed' });
  const page = await site.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto('/');
  await button(page, 'Watch Packed').click();
  await page.waitForURL(`**/r/${code}`);
  await page.getByText('Bea').first().waitFor();
});
