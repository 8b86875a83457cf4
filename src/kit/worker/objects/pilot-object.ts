import { DurableObject } from 'cloudflare:workers';
import type { Level } from '../../api/bucket.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import type { PeerEvent, SocialPorts, Whereabouts } from '../../social/ports.ts';
import { Switchboard } from '../../social/switchboard.ts';
import { liftEndedBan } from '../../store/moderation.ts';
import { hashToken } from '../../store/pilots/tokens.ts';
import { d1Friends } from '../../store/social/friends.ts';
import { d1Messages } from '../../store/social/messages.ts';
import type { Env, PilotCalls } from '../platform/env.ts';
import { log } from '../platform/log.ts';
import { tell } from '../platform/notify.ts';
import { settingsOf } from '../platform/settings.ts';
import { pilotAt, roomAt } from '../platform/stubs.ts';
import { alarmTime, socketHost, timingPort } from './platform-ports.ts';

const REQUEST_LEVEL = 'requests';
const BANNED_PILOT = 'banned';

/** Hosts one pilot's Switchboard. It is not told its own name, so each call and socket brings it. */
export class PilotObject extends DurableObject<Env> implements PilotCalls {
  private readonly game: HostedGame;
  private readonly sockets = socketHost(this.ctx);
  private switchboard: Switchboard | undefined;

  constructor(state: DurableObjectState, env: Env, game: HostedGame) {
    super(state, env);
    this.game = game;
  }

  hear(pilotId: string, event: PeerEvent): void {
    this.of(pilotId).hear(event);
  }

  locate(pilotId: string, noted: Whereabouts): Promise<Whereabouts> {
    return this.of(pilotId).locate(noted);
  }

  recheckTokens(pilotId: string): Promise<void> {
    return this.of(pilotId).recheckTokens();
  }

  async forget(pilotId: string): Promise<void> {
    await this.recheckTokens(pilotId);
    await this.ctx.storage.deleteAll();
  }

  async liftBanAt(pilotId: string, at: number): Promise<void> {
    this.ctx.storage.kv.put(BANNED_PILOT, pilotId);
    await this.ctx.storage.setAlarm(alarmTime(at));
  }

  override async alarm(): Promise<void> {
    const pilotId = this.ctx.storage.kv.get<string>(BANNED_PILOT);
    if (pilotId) await liftEndedBan(this.env.DB, pilotId, Date.now());
  }

  override fetch(request: Request): Response {
    const pilotId = new URL(request.url).pathname.slice(1);
    const switchboard = this.of(pilotId);
    return this.sockets.accept((socket) => switchboard.open(socket), [pilotId]);
  }

  override webSocketMessage(socket: WebSocket, data: ArrayBuffer | string): Promise<void> {
    const frame = typeof data === 'string' ? data : new Uint8Array(data);
    return this.ofSocket(socket).receive(this.sockets.portOf(socket), frame);
  }

  override webSocketClose(socket: WebSocket): Promise<void> {
    return this.ofSocket(socket).closed(this.sockets.portOf(socket));
  }

  override webSocketError(socket: WebSocket): Promise<void> {
    return this.webSocketClose(socket);
  }

  private ofSocket(socket: WebSocket): Switchboard {
    return this.switchboard ?? this.of(this.ctx.getTags(socket).join());
  }

  private of(pilotId: string): Switchboard {
    this.switchboard ??= new Switchboard(
      this.game,
      pilotId,
      this.portsFor(pilotId),
      settingsOf(this.env),
      this.sockets.open(),
    );
    return this.switchboard;
  }

  private portsFor(me: string): SocialPorts {
    const { env } = this;
    const { storage } = this.ctx;
    return {
      now: Date.now,
      hashToken,
      log,
      later: timingPort(storage).later,
      room: (code) => roomAt(env, code).info(),
      tell: (pilotId, event) => tell(env, pilotId, event),
      locate: (pilotId, noted) => pilotAt(env, pilotId).locate(pilotId, noted),
      requestLevel: {
        load: () => storage.kv.get<Level>(REQUEST_LEVEL),
        save: (level) => storage.kv.put(REQUEST_LEVEL, level),
      },
      friends: d1Friends(env.DB, this.game, me),
      messages: d1Messages(env.DB, me),
    };
  }
}
