import type * as z from 'zod/mini';
import {
  REPORTS_A_DAY_PER_ADDRESS,
  REPORTS_A_DAY_PER_PILOT,
  receivedReport,
  reportRequest,
} from '../../api/reports.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import { DAY_MS } from '../../store/database/periods.ts';
import { findMessage, findName, findRun, hasVisited } from '../../store/oversight/evidence.ts';
import { type Finding, fileReport } from '../../store/oversight/reports.ts';
import { addressHash } from '../http/address-limits.ts';
import { noSuchPilot, Refusal } from '../http/refusal.ts';
import { requirePilot } from '../http/requests.ts';
import { type Route, route } from '../http/route.ts';
import { requireMatchId, requirePilotId, requireRoomCode } from '../http/typed-codes.ts';
import type { Env } from '../platform/env.ts';
import { log } from '../platform/log.ts';
import { roomAt } from '../platform/stubs.ts';
import { retried } from '../platform/timeouts.ts';

const OVER_LIMIT = {
  pilotLimit: `You have sent ${REPORTS_A_DAY_PER_PILOT} reports in a day, which is the limit.`,
  addressLimit: `${REPORTS_A_DAY_PER_ADDRESS} reports have come from your network in a day, which is the limit.`,
  full: 'The operator has as many reports waiting as the server keeps.',
};

type Wanted = z.output<typeof reportRequest>;

async function findLine(
  env: Env,
  { pilotId, room: typed, lineId }: Extract<Wanted, { kind: 'chat' }>,
  reporterId: string,
): Promise<Finding | null> {
  const room = requireRoomCode(typed);
  if (!(await hasVisited(env.DB, reporterId, room))) return null;
  const around = await retried(async () => roomAt(env, room).chatAround(lineId, reporterId));
  const line = around.find(({ id }) => id === lineId);
  if (line?.pilotId !== pilotId) return null;
  const lines = around.map((each) => ({ ...each, sentAt: Math.floor(each.sentAt / 1000) }));
  return {
    pilotId,
    name: line.name,
    // A later room may have the same code.
    subject: `${room} ${lineId} ${line.sentAt}`,
    evidence: { kind: 'chat', room, lineId, lines },
  };
}

function refuse(refusal: Refusal): never {
  throw refusal;
}

async function find(env: Env, game: HostedGame, wanted: Wanted, reporterId: string) {
  const { pilotId } = wanted;
  const gone = (why: string) => refuse(new Refusal('evidence_not_found', why));
  switch (wanted.kind) {
    case 'name':
      return (await findName(env.DB, pilotId)) ?? refuse(noSuchPilot(pilotId));
    case 'chat':
      return (
        (await findLine(env, wanted, reporterId)) ??
        gone('That line is not in the chat of a room that you have been in. It may be too old.')
      );
    case 'message':
      return (
        (await findMessage(env.DB, pilotId, reporterId, wanted.sentAt)) ??
        gone('You have no such message from that pilot. A conversation ends with its friendship.')
      );
    case 'run': {
      const matchId = requireMatchId(wanted.matchId, 'run_not_found');
      return (
        (await findRun(env.DB, game, pilotId, matchId)) ??
        refuse(new Refusal('run_not_found', `Pilot ${pilotId} has no recorded run in ${matchId}.`))
      );
    }
  }
}

export const reportRoutes = (game: HostedGame): Route[] => [
  route('POST', '/api/reports', {
    name: 'createReport',
    summary: 'Report a name, a chat line, a private message or a run to the operator',
    description:
      'The server attaches the evidence. The reported pilot is not told, and a repeat changes nothing.',
    token: 'required',
    limit: 'READS_PER_MINUTE',
    body: reportRequest,
    status: 201,
    answer: receivedReport,
    errors: ['pilot_not_found', 'room_not_found', 'run_not_found', 'evidence_not_found'],
    async handle(c, { body, reply }) {
      const { id } = await requirePilot(c.req, c.env.DB);
      const wanted = body();
      const pilotId = requirePilotId(wanted.pilotId);
      if (pilotId === id) throw new Refusal('invalid_request', 'You cannot report yourself.');
      const found = await find(c.env, game, { ...wanted, pilotId }, id);
      const reporter = { id, address: await addressHash(c), note: wanted.note };
      const filing = await fileReport(c.env.DB, found, reporter, Date.now());
      if (filing === 'filed') log('pilot_reported', { pilotId, kind: wanted.kind });
      else if (filing !== 'repeated') {
        const wait = { 'Retry-After': String(DAY_MS / 1000) };
        throw new Refusal('rate_limited', `${OVER_LIMIT[filing]} Try again tomorrow.`, wait);
      }
      return reply({ received: true });
    },
  }),
];
