import { type ErrorHandler, Hono } from 'hono';
import { cors } from 'hono/cors';
import { methodNotAllowed } from 'hono/method-not-allowed';
import { MAX_WORDS_BODY_BYTES } from '../api/moderation.ts';
import type { HostedGame } from '../game/hosted-game.ts';
import { requireWithinLimit } from './http/address-limits.ts';
import { adminGate } from './http/admin-gate.ts';
import { receiveBody } from './http/body.ts';
import { gated, uncachedIfPrivate } from './http/private-gate.ts';
import { Refusal } from './http/refusal.ts';
import { replyHeaders } from './http/reply-headers.ts';
import type { App } from './platform/env.ts';
import { log } from './platform/log.ts';
import { checkSettings } from './platform/settings.ts';
import { apiRoutes } from './routes/api.ts';
import { devSocket } from './routes/dev.ts';
import { servePage, unrouted } from './routes/pages.ts';

const BODY_LIMITS = new Map([['/api/admin/words', MAX_WORDS_BODY_BYTES]]);

const anyOrigin = cors({ allowMethods: ['GET', 'HEAD'], exposeHeaders: ['Retry-After'] });

function onMethodNotAllowed(_: unknown, methods: string[]): Response {
  const Allow = methods.join(', ');
  return new Refusal('method_not_allowed', `This address takes ${Allow}.`, { Allow }).toResponse();
}

const answerError: ErrorHandler<App> = (error, c) => {
  if (error instanceof Refusal) return error.toResponse();
  const { method, path } = c.req;
  log('request_failed', { method, path, error: `${error.message}\n${error.stack}` });
  const refusal = error.message.startsWith('D1_')
    ? new Refusal('unavailable', 'The database did not answer. Try again shortly.')
    : new Refusal('internal_error', 'The server failed while answering. Try again shortly.');
  return refusal.toResponse();
};

export function createRouter(game: HostedGame): Hono<App> {
  const router = new Hono<App>({ strict: false });
  router.use(replyHeaders);
  router.use('/api/*', (c, next) =>
    c.req.method === 'POST' || c.req.header('Upgrade') ? next() : anyOrigin(c, next),
  );
  router.use((c, next) => {
    const { problem } = checkSettings(c.env);
    if (problem) throw new Refusal('unavailable', `This server is set up wrongly. ${problem}`);
    return next();
  });
  router.use(methodNotAllowed({ app: router, onMethodNotAllowed }), receiveBody(BODY_LIMITS));
  // Not `router.get`, which would make every unknown path a route that takes GET.
  router.use('/api/*', async (c, next) => {
    if (c.req.method !== 'POST') await requireWithinLimit(c, 'READS_PER_MINUTE');
    return next();
  });
  router.use('/api/*', uncachedIfPrivate);
  router.use('/api/admin/*', adminGate);

  for (const route of apiRoutes(game)) router.on(route.method, route.path, gated(route));
  if (game.dev) {
    router.get('/api/dev/socket', devSocket(game));
    // The page's way to the terminal that runs `edgewing dev`.
    router.post('/api/dev/desync', (c) => {
      log('desync', { error: c.get('body') });
      return c.body(null, 204);
    });
  }
  router.on('GET', ['/', '/r/*'], (c) => servePage(c, game));
  return router.notFound((c) => unrouted(c, game)).onError(answerError);
}
