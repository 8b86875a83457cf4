import type { Context } from 'hono';
import { ghostIn, linkParameters, type PageLink, readPageLink } from '../../api/text/links.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import { challengeBoard, findChallenge } from '../../store/challenges/challenges.ts';
import { readBoard } from '../../store/scores/boards.ts';
import { readMatch } from '../../store/scores/matches.ts';
import { withinLimit } from '../http/address-limits.ts';
import { beatPreview, challengePreview, type Preview, roomPreview } from '../http/previews.ts';
import { publicUrl } from '../http/public-url.ts';
import { Refusal } from '../http/refusal.ts';
import { withSiteTags } from '../http/site-tags.ts';
import { unfurl } from '../http/unfurl.ts';
import type { App } from '../platform/env.ts';
import { log } from '../platform/log.ts';
import { isPrivate, siteName } from '../platform/site.ts';
import { roomAt } from '../platform/stubs.ts';
import { within } from '../platform/timeouts.ts';

/** A pilot waits for this page too, and has no use for its tags. */
const LOOKUP_TIMEOUT_MS = 400;

async function lookUpChallenge(db: D1Database, game: HostedGame, id: string) {
  const now = Date.now();
  const challenge = await findChallenge(db, game, id, now);
  if (!challenge) return null;
  const top = { ...challengeBoard(challenge), limit: 1, offset: 0 };
  const { entries } = await readBoard(db, game, top, now);
  return challengePreview(challenge, entries[0], now);
}

async function lookUp(
  c: Context<App>,
  game: HostedGame,
  { room, challenge, beat }: PageLink,
  search: string,
): Promise<Preview | null> {
  const named = room ?? challenge ?? beat;
  if (!named || !(await withinLimit(c, 'INVITE_LOOKUPS_PER_MINUTE'))) return null;
  if (challenge) return lookUpChallenge(c.env.DB, game, challenge);
  if (beat) {
    const match = await readMatch(c.env.DB, game, beat);
    return match && beatPreview(match, ghostIn(search)?.pilotId);
  }
  const info = await roomAt(c.env, named).info();
  return info && roomPreview(game, info);
}

async function page(
  c: Context<App>,
  game: HostedGame,
  link: PageLink | null,
  search: string,
): Promise<Response> {
  const [file, preview] = await Promise.all([
    c.env.ASSETS.fetch(new URL('/', c.req.url)),
    // Whoever fetches a preview has no token, so a private server looks nothing up for one.
    link && !isPrivate(c.env)
      ? within(LOOKUP_TIMEOUT_MS, lookUp(c, game, link, search)).catch((error) => {
          log('invite_lookup_failed', { error: String(error) });
          return null;
        })
      : null,
  ]);
  const path = link?.hasQuery ? link.path + search : (link?.path ?? '/');
  return unfurl(siteName(c.env, game), withSiteTags(c.env, file), publicUrl(c, path), preview);
}

/** Parameters that arrived as part of the path go back into the query. */
function properAddress({ path, hasQuery }: PageLink, { pathname, search }: URL): string {
  if (!hasQuery || linkParameters(pathname).size === 0) return path + search;
  return `${path}?${new URLSearchParams([...linkParameters(pathname + search)])}`;
}

/**
 * The links that people pass on. Their tags need whole addresses, which no static file knows. The
 * address bar is what gets passed on next, so a mangled link is put right first. Whether its room,
 * pilot or replay exists is for the page to say.
 */
export function servePage(c: Context<App>, game: HostedGame): Response | Promise<Response> {
  const url = new URL(c.req.url);
  const link = readPageLink(url.pathname);
  if (link && link.path !== url.pathname) return c.redirect(properAddress(link, url));
  return page(c, game, link, url.search);
}

const API = /^\/api(?:\/|$)/;
const FILE = /^\/assets(?:\/|$)|\.[a-z\d]+$/i;

/**
 * What no route and no asset answers. A missing file never gets the page, and nobody may keep its
 * 404, since a rollback or a deploy that is still spreading can bring the file.
 */
export function unrouted(c: Context<App>, game: HostedGame): Response | Promise<Response> {
  const { pathname } = new URL(c.req.url);
  const isFile = FILE.test(pathname) && !readPageLink(pathname);
  if (['GET', 'HEAD'].includes(c.req.method) && !API.test(pathname) && !isFile)
    return servePage(c, game);
  const uncached = { 'Cache-Control': 'no-store' };
  return new Refusal('not_found', 'There is nothing at this address.', uncached).toResponse();
}
