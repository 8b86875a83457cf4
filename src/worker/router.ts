import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import { methodNotAllowed } from 'hono/method-not-allowed';
import type { Env } from './env.ts';
import { Refusal } from './refusal.ts';
import { invites } from './routes/invites.ts';
import { leaderboard } from './routes/leaderboard.ts';
import { pilots } from './routes/pilots.ts';
import { rooms } from './routes/rooms.ts';

const MAX_BODY_BYTES = 4096;

export const router = new Hono<{ Bindings: Env }>({ strict: false });

// Answering with a body unread makes workerd drop the connection, under the caller's next request.
router.use(async (c, next) => {
  await next();
  const { body, bodyUsed } = c.req.raw;
  if (body && !bodyUsed) await body.pipeTo(new WritableStream());
});

const anyOrigin = cors({ allowMethods: ['GET', 'HEAD'] });
router.use('/api/*', (c, next) =>
  c.req.method === 'POST' || c.req.header('Upgrade') ? next() : anyOrigin(c, next),
);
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
  bodyLimit({
    maxSize: MAX_BODY_BYTES,
    onError: () =>
      new Refusal(
        'body_too_large',
        `The body must be at most ${MAX_BODY_BYTES} bytes.`,
      ).toResponse(),
  }),
);

router.route('/api/pilots', pilots);
router.route('/api/rooms', rooms);
router.route('/api/leaderboard', leaderboard);
router.route('/r', invites);

router.notFound(() => new Refusal('not_found', 'There is nothing at this address.').toResponse());

router.onError((error, c) => {
  if (error instanceof Refusal) return error.toResponse();
  const { method, path } = c.req;
  console.error(JSON.stringify({ event: 'request_failed', method, path, error: error.stack }));
  const refusal = error.message.startsWith('D1_')
    ? new Refusal('unavailable', 'The database did not answer. Try again shortly.')
    : new Refusal('internal_error', 'The server failed while answering. Try again shortly.');
  return refusal.toResponse();
});
