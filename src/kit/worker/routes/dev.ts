import type { Handler } from 'hono';
import type { HostedGame } from '../../game/hosted-game.ts';
import { Refusal } from '../http/refusal.ts';

/**
 * Only under `dev`: a socket that names the revision, and that drops when a save restarts the
 * Worker. A poll would do as well, but wrangler prints a line for each request.
 */
export const devSocket =
  ({ revision = '' }: HostedGame): Handler =>
  (c) => {
    if (c.req.header('Upgrade')?.toLowerCase() !== 'websocket')
      throw new Refusal('invalid_request', 'This address takes only a WebSocket.');
    const { 0: client, 1: server } = new WebSocketPair();
    server.accept();
    server.addEventListener('close', () => server.close());
    server.send(revision);
    return new Response(null, { status: 101, webSocket: client });
  };
