import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { decode, type Message } from '../../src/shooter/wire/protocol.ts';
import { launchBrowser } from './chromium.ts';
import { type ServerOptions, startServer } from './server.ts';

export { launchBrowser };

/** Small, because WebGL in software pays for every pixel. */
const VIEWPORT = { width: 640, height: 360 };

/** Only catches a hang, on a machine that may be busy. */
export const PATIENCE_MS = 60_000;
/** The same for a whole match, in which every ship has to be lost in real time. */
export const MATCH_MS = 300_000;

/**
 * A page with its own storage, closed when the test ends. `problems` gathers uncaught errors and
 * the console's errors, which include every breach of the content security policy.
 */
async function newVisitor(browser: Browser, baseURL: string, options?: BrowserContextOptions) {
  const context = await browser.newContext({
    baseURL,
    viewport: VIEWPORT,
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  onTestFinished(() => context.close());
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') problems.push(message.text());
  });
  return { page, problems };
}

/** One server and one browser for the calling file, running from its first test to its last. */
export function useSite(options?: ServerOptions) {
  let server: Awaited<ReturnType<typeof startServer>>;
  let browser: Browser;
  beforeAll(async () => {
    [server, browser] = await Promise.all([startServer(options), launchBrowser()]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));
  const visit = (url = server.url) => newVisitor(browser, url);
  return {
    get server() {
      return server;
    },
    visit,
    newPage: async (options?: BrowserContextOptions) =>
      (await newVisitor(browser, server.url, options)).page,
  };
}

export const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: PATIENCE_MS });

/** The code of the room that the page is in. */
export const codeOf = (page: Page) => page.url().split('/').at(-1);

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** Goes from the home page to a new room's lobby. */
export async function createRoom(page: Page, name: string): Promise<void> {
  await page.goto('/');
  await page.getByLabel(/^(Pilot|Player) name$/).fill(name);
  await button(page, 'Create room').click();
  await button(page, 'Start').waitFor();
}

/** On the page's own profile. */
export async function replaceToken(page: Page): Promise<void> {
  await button(page, 'Replace token').click();
  await button(page, 'Replace it').click();
}

/** The name on this page's own seat in the lobby. */
export const seatedName = (page: Page) =>
  page
    .locator('.seat', { has: page.getByText('You', { exact: true }) })
    .locator('bdi')
    .innerText();

/** Reports each message that the page sends to its room from now on. */
export function onSent(page: Page, listener: (message: Message) => void): void {
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => {
      if (typeof payload !== 'string') listener(decode(payload));
    }),
  );
}

/** A headless tab is never hidden, so the page is only told that it is. */
export const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

/** From the next load on, as a browser does when site data is blocked. */
export const refuseStorage = (page: Page) =>
  page.addInitScript(() => {
    for (const place of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, place, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  });

/** From the next load on, so that the playfield is drawn in software. */
export const refuseWebGl = (page: Page) =>
  page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    Object.assign(HTMLCanvasElement.prototype, {
      getContext(this: HTMLCanvasElement, kind: string, options: unknown) {
        return kind === '2d' ? getContext.call(this, kind, options) : null;
      },
    });
  });
