import type { HostedGame } from '../../game/hosted-game.ts';
import { openApiDocument } from '../http/openapi.ts';
import { type Route, route } from '../http/route.ts';
import { isPrivate, siteName } from '../platform/site.ts';
import { adminRoutes } from './admin.ts';
import { adminChallengeRoutes } from './admin-challenges.ts';
import { challengeRoutes } from './challenges.ts';
import { diagnosticRoutes } from './diagnostics.ts';
import { healthRoutes } from './health.ts';
import { leaderboardRoutes } from './leaderboard.ts';
import { moderationRoutes } from './moderation.ts';
import { pilotRoutes } from './pilots.ts';
import { replayRoutes } from './replays.ts';
import { reportRoutes } from './reports.ts';
import { roomRoutes } from './rooms.ts';
import { usageRoutes } from './usage.ts';

/** Every route of the HTTP API. */
export function apiRoutes(game: HostedGame): Route[] {
  /** Made on first use, so that no other request waits for it. */
  let document: object | undefined;
  const routes: Route[] = [
    ...pilotRoutes(game),
    ...roomRoutes(game),
    ...leaderboardRoutes(game),
    ...challengeRoutes(game),
    ...replayRoutes(game),
    ...reportRoutes(game),
    ...healthRoutes(),
    ...diagnosticRoutes(),
    ...adminRoutes(game),
    ...adminChallengeRoutes(game),
    ...moderationRoutes(),
    ...usageRoutes(game),
    route('GET', '/api/openapi.json', {
      name: 'getOpenApi',
      summary: 'Read this description',
      open: true,
      answer: 'application/json',
      handle(c) {
        document ??= openApiDocument(siteName(c.env, game), routes, isPrivate(c.env));
        return c.json(document);
      },
    }),
  ];
  return routes;
}
