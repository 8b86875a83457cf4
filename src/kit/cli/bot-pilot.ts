import { Bot, type SkillName } from '../../shooter/bots/index.ts';
import type { RoomClient, RoomView } from '../../shooter/client/room-client.ts';
import { TICK_MS } from '../../shooter/sim/index.ts';
import type { ClientPorts } from '../client/index.ts';

/** The room limits lobby messages, so one that went unheard is repeated no sooner than this. */
const ASK_AGAIN_MS = 1000;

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

/** A Bot at the keys of a RoomClient. It is ready for every match, and stops when the client does. */
export class BotPilot {
  private readonly client: RoomClient;
  private readonly ports: ClientPorts;
  private readonly skill: SkillName;
  private mind: { bot: Bot; matchId: string; seat: number; tick: number } | null = null;
  private askedAt = Number.NEGATIVE_INFINITY;

  constructor(client: RoomClient, ports: ClientPorts, skill: SkillName) {
    this.client = client;
    this.ports = ports;
    this.skill = skill;
    this.act();
  }

  private act(): void {
    const { status, room, seat } = this.client.view;
    if (status.state === 'closed' || status.state === 'outdated') return;
    this.ports.later(TICK_MS, () => this.act());
    if (!room || seat === 0) return;
    if (room.matchId) this.fly(room.matchId, seat);
    else if (room.seats.some(({ playerId, ready }) => playerId === seat && !ready)) this.getReady();
  }

  private getReady(): void {
    const now = this.ports.now();
    if (now - this.askedAt < ASK_AGAIN_MS) return;
    this.askedAt = now;
    this.client.send({ type: 'SetReady', payload: { ready: true } });
  }

  /** It steers by the room's own world. Predicting would cost several steps for each tick. */
  private fly(matchId: string, seat: number): void {
    const world = this.client.confirmed;
    if (!world) return;
    if (this.mind?.matchId !== matchId || this.mind.seat !== seat) {
      const bot = new Bot({ seat, skill: this.skill, seed: world.setup.seed });
      this.mind = { bot, matchId, seat, tick: world.tick };
    }
    if (world.tick === this.mind.tick) return;
    this.mind.tick = world.tick;
    this.client.setKeys(this.mind.bot.keys(world));
  }
}
