import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { methodNotAllowed } from 'hono/method-not-allowed';
import { limitedBy } from './http/address-limits.ts';
import { adminGate } from './http/admin-gate.ts';
import { receiveBody } from './http/body.ts';
import { Refusal } from './http/refusal.ts';
import { replyHeaders } from './http/reply-headers.ts';
import type { App } from './platform/env.ts';
import { log } from './platform/log.ts';
import { checkSettings } from './platform/settings.ts';
import { admin } from './routes/admin.ts';
import { health } from './routes/health.ts';
import { leaderboard } from './routes/leaderboard.ts';
import { openApi } from './routes/openapi.ts';
import { pages, unrouted } from './routes/pages.ts';
import { pilots } from './routes/pilots.ts';
import { matches, replays } from './routes/replays.ts';
import { rooms } from './routes/rooms.ts';

export const router = new Hono<App>({ strict: false });

router.use(replyHeaders);

const anyOrigin = cors({ allowMethods: ['GET', 'HEAD'], exposeHeaders: ['Retry-After'] });
router.use('/api/*', (c, next) =>
  c.req.method === 'POST' || c.req.header('Upgrade') ? next() : anyOrigin(c, next),
);
router.use((c, next) => {
  const { problem } = checkSettings(c.env);
  if (problem) throw new Refusal('unavailable', `This server is set up wrongly. ${problem}`);
  return next();
});
router.use(
  methodNotAllowed({
    app: router,
    onMethodNotAllowed(_, methods) {
      const Allow = methods.join(', ');
      return new Refusal('method_not_allowed', `This address takes ${Allow}.`, {
        Allow,
      }).toResponse();
    },
  }),
  receiveBody,
);
const countRead = limitedBy('READS_PER_MINUTE');
// Not `router.get`, which would make every unknown path a route that takes GET.
router.use('/api/*', (c, next) => (c.req.method === 'POST' ? next() : countRead(c, next)));

router.use('/api/admin/*', adminGate);

router.route('/api/admin', admin);
router.route('/api/health', health);
router.route('/api/pilots', pilots);
router.route('/api/rooms', rooms);
router.route('/api/leaderboard', leaderboard);
router.route('/api/openapi.json', openApi);
router.route('/api/matches', matches);
router.route('/api/replays', replays);
router.route('/', pages);

router.notFound(unrouted);

router.onError((error, c) => {
  if (error instanceof Refusal) return error.toResponse();
  const { method, path } = c.req;
  log('request_failed', { method, path, error: `${error.message}\n${error.stack}` });
  const refusal = error.message.startsWith('D1_')
    ? new Refusal('unavailable', 'The database did not answer. Try again shortly.')
    : new Refusal('internal_error', 'The server failed while answering. Try again shortly.');
  return refusal.toResponse();
});
