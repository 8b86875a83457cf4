import { DurableObject } from 'cloudflare:workers';
import type { RoomDiagnostics } from '../../api/diagnostics.ts';
import type { SaidLine } from '../../api/reports.ts';
import {
  type Region,
  type RoomInfo,
  type RoomListing,
  type RoomOptions,
  socketQuery,
} from '../../api/rooms.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import { CloseCode } from '../../protocol/closing.ts';
import { Room } from '../../room/room.ts';
import type { PilotChange, Ports } from '../../room/state/ports.ts';
import { hashToken } from '../../store/pilots/tokens.ts';
import { d1Records } from '../../store/records.ts';
import { Refusal } from '../http/refusal.ts';
import type { Env, RoomCalls } from '../platform/env.ts';
import { log } from '../platform/log.ts';
import { secureRandom } from '../platform/random.ts';
import { type Settings, settingsOf } from '../platform/settings.ts';
import { directoryOf } from '../platform/stubs.ts';
import { within } from '../platform/timeouts.ts';
import { withWebhook } from '../platform/webhook.ts';
import { AlarmMeter } from './alarm-meter.ts';
import { Pacemaker } from './pacemaker.ts';
import { socketHost, storagePort, timingPort } from './platform-ports.ts';

const RELIST_MS = 1000;
/** Where the room was opened. An object cannot find that out, and quick join goes by it. */
const REGION_KEY = 'region';
/** Longer than the directory waits for the rooms that it checks. */
const SLOT_TIMEOUT_MS = 5000;

const logLost = (room: string) => (error: unknown) =>
  log('directory_call_failed', { room, error: String(error) });

/** Hosts one Room. It only adapts: every decision is the room's. */
export class RoomObject extends DurableObject<Env> implements RoomCalls {
  private readonly game: HostedGame;
  private readonly settings: Settings;
  private readonly ports: Ports;
  private readonly pacemaker: Pacemaker;
  private readonly sockets = socketHost(this.ctx);
  private readonly alarms = new AlarmMeter(timingPort(this.ctx.storage));
  private readonly loadedAtMs = Date.now();
  private readonly restoredSockets = this.sockets.open().length;
  private latest: Room | null;

  // Setting an alarm here would cancel the one that woke the object, so this only restores.
  constructor(state: DurableObjectState, env: Env, game: HostedGame) {
    super(state, env);
    this.game = game;
    this.settings = settingsOf(env);
    const { timing } = this.alarms;
    this.pacemaker = new Pacemaker(() => this.room, timing, this.settings.TICKS_PER_ALARM);
    this.ports = {
      now: Date.now,
      random: secureRandom,
      hashToken,
      log,
      later: timing.later,
      reschedule: () => this.pacemaker.reschedule(),
      list: (code, listing) => void this.list(code, listing),
      occupy: (code, occupied) => void directoryOf(env).occupy(code, occupied).catch(logLost(code)),
      slots: {
        claim: (code, claim) => within(SLOT_TIMEOUT_MS, directoryOf(env).claimSlot(code, claim)),
        release: (code, id) => void directoryOf(env).releaseSlot(code, id).catch(logLost(code)),
      },
      storage: storagePort(state.storage),
      records: withWebhook(
        env,
        d1Records(env.DB, game, Date.now, this.settings.REPLAY_BUDGET_BYTES),
      ),
    };
    this.latest = Room.restore(game, this.ports, this.settings, this.sockets.open());
  }

  create(code: string, options: RoomOptions, region?: Region): boolean {
    if (this.room) return false;
    if (region) this.ctx.storage.kv.put(REGION_KEY, region);
    this.latest = Room.create(this.game, this.ports, this.settings, code, options);
    this.pacemaker.reschedule();
    return true;
  }

  info(): RoomInfo | null {
    this.room?.advance(Date.now());
    return this.openRoom?.info() ?? null;
  }

  listing(): RoomListing | null {
    this.room?.advance(Date.now());
    return this.room?.listing() ?? null;
  }

  hold(pilotId: string, avoid: string[] = []): boolean {
    return this.room?.hold(pilotId, avoid) ?? false;
  }

  /** It advances nothing, so that looking does not hide a late alarm. */
  diagnostics(): RoomDiagnostics | null {
    const { loadedAtMs, restoredSockets } = this;
    const seesBacklog = 'bufferedAmount' in WebSocket.prototype;
    const report = { loadedAtMs, restoredSockets, alarmsLateMs: this.alarms.read(), seesBacklog };
    return this.openRoom && report;
  }

  needsSlot(): boolean {
    return this.room?.needsSlot() ?? false;
  }

  occupied(): boolean {
    return Boolean(this.info()?.players.length);
  }

  shut(reason: string): RoomInfo | null {
    const info = this.info();
    this.openRoom?.shut(reason);
    return info;
  }

  ban(pilotId: string, explanation: string): boolean {
    return this.room?.ban(pilotId, explanation) ?? false;
  }

  announce(text: string): boolean {
    return this.openRoom?.announce(text) ?? false;
  }

  chatAround(lineId: number, readerId: string): SaidLine[] {
    return this.room?.chatAround(lineId, readerId) ?? [];
  }

  updatePilot(pilotId: string, change: PilotChange): void {
    this.room?.updatePilot(pilotId, change);
  }

  override fetch(request: Request): Response {
    const room = this.openRoom;
    if (!room)
      return new Refusal('room_not_found', 'There is no room with that code.').toResponse();
    const { searchParams } = new URL(request.url);
    const options = socketQuery.parse({
      ...Object.fromEntries(searchParams),
      stream: searchParams.get('wanted') ?? searchParams.get('stream'),
    });
    const address = searchParams.get('address') ?? '';
    return this.sockets.accept((socket) => room.open(socket, options, address));
  }

  override async webSocketMessage(socket: WebSocket, data: ArrayBuffer | string): Promise<void> {
    const frame = typeof data === 'string' ? data : new Uint8Array(data);
    await this.room?.receive(this.sockets.portOf(socket), frame);
  }

  override webSocketClose(socket: WebSocket): void {
    const port = this.sockets.portOf(socket);
    this.room?.closed(port);
    // The room does not know a socket that was already closing when it woke, but the peer waits for
    // an answer all the same. The peer's own code may be 1005 or 1006, which cannot be sent.
    port.close(CloseCode.normal, 'Closed');
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  override alarm(): Promise<void> {
    this.alarms.fired();
    return this.pacemaker.alarm();
  }

  /** A room that the operator shut is gone to callers, though it may have runs to deliver. */
  private get openRoom(): Room | null {
    return this.room?.isShut ? null : this.room;
  }

  private get room(): Room | null {
    return this.latest?.deleted ? null : this.latest;
  }

  /** The directory cannot check on a room that it has never heard of, so a failure is tried again. */
  private async list(code: string, listing: RoomListing | null): Promise<void> {
    const region = this.ctx.storage.kv.get<Region>(REGION_KEY);
    const send = (news: RoomListing | null) => directoryOf(this.env).list(code, news, region);
    await send(listing)
      .catch(() => scheduler.wait(RELIST_MS).then(() => send(this.room?.listing() ?? null)))
      .catch((error) => log('listing_failed', { room: code, error: String(error) }));
  }
}
