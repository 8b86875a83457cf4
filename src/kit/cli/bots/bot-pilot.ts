import type { ClientPorts, RoomClient, RoomView } from '../../client/index.ts';
import { tickMs } from '../../game/game.ts';
import type { Bot } from '../../game/hosted-game.ts';
import type { CliGame } from '../game.ts';

/** The room limits lobby messages, so one that got no answer is repeated no sooner than this. */
const ASK_AGAIN_MS = 1000;

export const OUTDATED =
  'The server runs another release of Edgewing, or of the game, than this tool';

export const hasStopped = ({ status }: RoomView): boolean =>
  status.state === 'closed' || status.state === 'outdated';

export const isHost = ({ room, seat }: RoomView): boolean =>
  room?.seats.some(({ playerId, host }) => host && playerId === seat) ?? false;

/** Starts a match, if this client is the host and everyone present is ready for one. */
export function startIfHost(client: RoomClient): void {
  const { room } = client.view;
  if (!room || room.matchId || !isHost(client.view)) return;
  if (room.seats.every(({ ready, away }) => ready || away)) {
    client.send({ type: 'StartGame', payload: {} });
  }
}

/** Has a bot play through `client` until the client stops. It is ready for every match. */
export function attachBot(game: CliGame, client: RoomClient, ports: ClientPorts, skill?: string) {
  let playing: { bot?: Bot; matchId: string; seat: number; tick: number } | null = null;
  let askedAt = Number.NEGATIVE_INFINITY;

  function getReady(): void {
    if (ports.now() - askedAt < ASK_AGAIN_MS) return;
    askedAt = ports.now();
    client.send({ type: 'SetReady', payload: { ready: true } });
  }

  /** It decides from the confirmed world. Predicting would cost several steps for each tick. */
  function play(matchId: string, seat: number): void {
    const world = client.confirmed;
    if (!world) return;
    if (playing?.matchId !== matchId || playing.seat !== seat) {
      playing = { bot: game.bot?.(world, seat, skill), matchId, seat, tick: world.tick };
    }
    if (world.tick === playing.tick) return;
    playing.tick = world.tick;
    client.setKeys(playing.bot?.keys(world) ?? 0);
  }

  function update(): void {
    if (hasStopped(client.view)) return;
    ports.later(tickMs(game), update);
    const { room, seat } = client.view;
    if (!room || seat === 0) return;
    if (room.matchId) play(room.matchId, seat);
    else if (room.seats.some(({ playerId, ready }) => playerId === seat && !ready)) getReady();
  }
  update();
}
