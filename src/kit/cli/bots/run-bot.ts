import {
  type ClientPorts,
  type JoinOptions,
  RoomClient,
  type RoomView,
} from '../../client/index.ts';
import { wordsOf } from '../../game/hosted-game.ts';
import { CloseCode } from '../../protocol/index.ts';
import { Failure } from '../failure.ts';
import type { CliGame } from '../game.ts';
import { attachBot, isHost, OUTDATED, startIfHost } from './bot-pilot.ts';

const POLL_MS = 1000;
/** About half a minute of backing off. */
const MAX_RECONNECTS = 12;

export interface BotPlan extends JoinOptions {
  readonly skill?: string;
  /** Whether it keeps the host's role, and starts matches. */
  readonly start: boolean;
}

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

function statusLine(
  game: CliGame,
  { status, room, seat, results, recap }: RoomView,
): string | null {
  if (status.state === 'reconnecting') return 'The link dropped. Trying again.';
  if (status.state !== 'joined' || !room) return null;
  if (seat === 0) return 'Watching until a seat is free.';
  if (room.matchId) return `${capitalised(wordsOf(game).verb)}ing in match ${room.matchId}.`;
  const run = results?.runs.findLast(({ playerId }) => playerId === seat);
  const progress = results && game.progress ? ` ${game.progress(results, recap)}` : '';
  const outcome = run ? `Scored ${run.score}${progress}. ` : '';
  return `${outcome}In seat ${seat}, waiting for the host to start.`;
}

/** Why the bot cannot go on, if it cannot. */
function failureIn({ status }: RoomView): string | null {
  if (status.state === 'outdated') return `${OUTDATED}.`;
  if (status.state === 'closed' && status.code !== CloseCode.normal) return `${status.reason}.`;
  const lost = status.state === 'reconnecting' && status.attempts > MAX_RECONNECTS;
  return lost ? `The room did not answer in ${MAX_RECONNECTS} tries.` : null;
}

/** A bot that held on to the host's role would keep everyone else in the lobby. */
function manageSeat(client: RoomClient, start: boolean): void {
  const { room, seat } = client.view;
  if (!room) return;
  const person = room.seats.find(({ bot, away }) => !bot && !away);
  const hasFreeSeat = room.seats.length < client.game.seats;
  if (seat === 0 && hasFreeSeat) client.send({ type: 'TakeSeat', payload: {} });
  else if (start) startIfHost(client);
  else if (person && isHost(client.view)) {
    client.send({ type: 'PassHost', payload: { pilotId: person.pilotId } });
  }
}

/** Runs a bot in a room until `signal` fires, and reports what it is doing. */
export function runBot(
  game: CliGame,
  ports: ClientPorts,
  plan: BotPlan,
  signal: AbortSignal,
  report: (line: string) => void,
): Promise<void> {
  const client = new RoomClient(game, ports, plan);
  attachBot(game, client, ports, plan.skill);
  let stopPolling = ports.later(POLL_MS, function poll() {
    stopPolling = ports.later(POLL_MS, poll);
    manageSeat(client, plan.start);
  });
  return new Promise((resolve, reject) => {
    let reported: string | null = null;
    const unsubscribe = client.subscribe(() => {
      const problem = failureIn(client.view);
      if (problem) return end(() => reject(new Failure(problem)));
      const line = statusLine(game, client.view);
      if (line && line !== reported) report(line);
      reported = line;
    });
    function end(settle: () => void): void {
      unsubscribe();
      stopPolling();
      client.leave();
      settle();
    }
    signal.addEventListener('abort', () => end(resolve));
  });
}
