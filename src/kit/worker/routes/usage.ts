import { MONTH_DAYS, usage, usageQuery } from '../../api/usage.ts';
import { estimateUsage } from '../../billing/estimate.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import { readUsage } from '../../store/usage.ts';
import { type Route, route } from '../http/route.ts';
import { settingsOf } from '../platform/settings.ts';

export const usageRoutes = (game: HostedGame): Route[] => [
  route('GET', '/api/admin/usage', {
    name: 'getUsage',
    summary: 'Read players, matches and room-hours by day, with an estimate of the bill',
    token: 'admin',
    query: usageQuery,
    answer: usage,
    async handle(c, { query, reply }) {
      const { days } = query();
      const counts = await readUsage(c.env.DB, Date.now(), Math.max(days, MONTH_DAYS));
      const alarmSeconds = settingsOf(c.env).TICKS_PER_ALARM / game.tickRate;
      return reply(estimateUsage(counts, days, alarmSeconds));
    },
  }),
];
