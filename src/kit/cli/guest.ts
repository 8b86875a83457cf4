import type { SkillName } from '../../shooter/bots/index.ts';
import { RoomClient, type RoomView } from '../../shooter/client/room-client.ts';
import { shooter } from '../../shooter/game.ts';
import type { ClientPorts, JoinOptions } from '../client/index.ts';
import { CloseCode } from '../protocol/index.ts';
import { BotPilot, isHost, startIfHost } from './bot-pilot.ts';
import { Failure } from './failure.ts';

const ROUND_MS = 1000;
/** About half a minute of backing off. */
const MAX_REDIALS = 12;

export interface GuestPlan extends JoinOptions {
  readonly skill: SkillName;
  /** Whether it keeps the host's role, and starts matches. */
  readonly start: boolean;
}

function situation({ status, room, seat, results }: RoomView): string | null {
  if (status.state === 'reconnecting') return 'The link dropped. Trying again.';
  if (status.state !== 'joined' || !room) return null;
  if (seat === 0) return 'Watching until a seat is free.';
  if (room.matchId) return `Flying in match ${room.matchId}.`;
  const run = results?.runs.findLast(({ playerId }) => playerId === seat);
  const outcome = results && run ? `Scored ${run.score} by wave ${results.wave}. ` : '';
  return `${outcome}In seat ${seat}, waiting for the host to start.`;
}

/** Why the visit cannot go on, if it cannot. */
function trouble({ status }: RoomView): string | null {
  if (status.state === 'outdated') return 'The server runs another release of Edgewing.';
  if (status.state === 'closed' && status.code !== CloseCode.normal) return `${status.reason}.`;
  const lost = status.state === 'reconnecting' && status.attempts > MAX_REDIALS;
  return lost ? `The room did not answer in ${MAX_REDIALS} tries.` : null;
}

/** A bot that held on to the host's role would keep everyone else in the lobby. */
function behave(client: RoomClient, start: boolean): void {
  const { room, seat } = client.view;
  if (!room) return;
  const heir = room.seats.find(({ bot, away }) => !bot && !away);
  if (seat === 0 && room.seats.length < shooter.seats)
    client.send({ type: 'TakeSeat', payload: {} });
  else if (start) startIfHost(client);
  else if (heir && isHost(client.view)) {
    client.send({ type: 'PassHost', payload: { pilotId: heir.pilotId } });
  }
}

/** Flies a bot in someone else's room until `signal` fires, and tells what it is doing. */
export function visit(
  ports: ClientPorts,
  plan: GuestPlan,
  signal: AbortSignal,
  tell: (line: string) => void,
): Promise<void> {
  const client = new RoomClient(ports, plan);
  new BotPilot(client, ports, plan.skill);
  let stopRounds = ports.later(ROUND_MS, function round() {
    stopRounds = ports.later(ROUND_MS, round);
    behave(client, plan.start);
  });
  return new Promise((resolve, reject) => {
    let told: string | null = null;
    const unsubscribe = client.subscribe(() => {
      const problem = trouble(client.view);
      if (problem) return end(() => reject(new Failure(problem)));
      const line = situation(client.view);
      if (line && line !== told) tell(line);
      told = line;
    });
    function end(settle: () => void): void {
      unsubscribe();
      stopRounds();
      client.leave();
      settle();
    }
    signal.addEventListener('abort', () => end(resolve));
  });
}
