import type { HonoRequest } from 'hono';
import { diagnostics, LIMIT_TRIES, roomDiagnostics } from '../../api/diagnostics.ts';
import { ADDRESS_LIMITS } from '../../api/limits.ts';
import { hasStaleVisits } from '../../store/visits.ts';
import { noSuchRoom } from '../http/refusal.ts';
import { requirePilot } from '../http/requests.ts';
import { type Route, route } from '../http/route.ts';
import { requireRoomCode } from '../http/typed-codes.ts';
import { regionNear } from '../platform/regions.ts';
import { checkSettings } from '../platform/settings.ts';
import { roomAt } from '../platform/stubs.ts';

const UNCACHED = { 'Cache-Control': 'no-store' };

function addressOf(request: HonoRequest) {
  const counted = request.header('CF-Connecting-IP');
  if (!counted) return 'missing';
  const first = request.header('X-Forwarded-For')?.split(',')[0]?.trim();
  return first && first !== counted ? 'proxied' : 'direct';
}

/** The key is nobody's address, so this uses up nobody's allowance. */
async function limitedAfter(binding: RateLimit): Promise<number | null> {
  const key = crypto.randomUUID();
  for (let allowed = 0; allowed < LIMIT_TRIES; allowed++) {
    if (!(await binding.limit({ key })).success) return allowed;
  }
  return null;
}

export const diagnosticRoutes = (): Route[] => [
  route('GET', '/api/diagnostics', {
    name: 'getDiagnostics',
    summary: 'See how the platform treats the Worker',
    description: '`edgewing doctor` reads it.',
    token: 'required',
    answer: diagnostics,
    async handle(c, { reply }) {
      const { env, req } = c;
      await requirePilot(req, env.DB);
      const askedAt = Date.now();
      const sweepOverdue = await hasStaleVisits(env.DB, askedAt);
      const databaseMs = Date.now() - askedAt;
      const { settings, misspelt } = checkSettings(env);
      const missingLimits = Object.keys(ADDRESS_LIMITS).filter((name) => !(name in env));
      const report = {
        region: regionNear(req.raw.cf) ?? null,
        missingLimits,
        limitedAfter:
          missingLimits.length > 0 ? null : await limitedAfter(env.RECOVERIES_PER_MINUTE),
        misspelt,
        sweepOverdue,
        databaseMs,
        emptyRoomSeconds: settings.EMPTY_ROOM_SECONDS,
      };
      return reply({ address: addressOf(req), ...report }, UNCACHED);
    },
  }),

  route('GET', '/api/rooms/:code/diagnostics', {
    name: 'getRoomDiagnostics',
    summary: 'See how the platform treats a room',
    description: '`edgewing doctor` reads it. Asking wakes a room that has hibernated.',
    answer: roomDiagnostics,
    errors: ['room_not_found'],
    async handle(c, { reply }) {
      const code = requireRoomCode(c.req.param('code'));
      const report = await roomAt(c.env, code).diagnostics();
      if (!report) throw noSuchRoom(code);
      return reply(report, UNCACHED);
    },
  }),
];
