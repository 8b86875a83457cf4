import { type GameWorld, hasRuleset } from '../../shooter/sim/index.ts';
import {
  type ClientMessageBody,
  CloseCode,
  type Message,
  type Payload,
  PROTOCOL_VERSION,
} from '../protocol/index.ts';
import type { Frame } from './frame.ts';
import { Flight, type FlightStats } from './prediction/match-session.ts';
import { type ConnectionStatus, FIRST_VIEW, type RoomView, viewChange } from './room-view.ts';
import type { ClientPorts } from './socket/ports.ts';
import { Line } from './socket/reconnecting-socket.ts';

const TEND_EVERY_MS = 100;
const HEARTBEAT_MS = 1000;
/** A running match speaks every tick, so this much silence is a dead link. */
const DEAD_LINK_MS = 4000;
const NOT_SENT = 'That was not sent, because you are offline. Try again once you are back';

export interface JoinOptions {
  readonly code: string;
  readonly token: string;
  /** 1 to 6. */
  readonly skin: number;
  /** Keeps the pilot's ship off the field until `loaded()` is called. */
  readonly loading?: boolean;
}

/** A pilot's or a spectator's place in a room, on the input stream. It reconnects by itself. */
export class RoomClient {
  view: RoomView = FIRST_VIEW;
  private readonly ports: ClientPorts;
  private readonly line: Line;
  private readonly listeners = new Set<() => void>();
  private flight: Flight | null = null;
  private keys = 0;
  private hidden = false;
  private loading: boolean;
  /** A pause that was asked for, or called off, while the link was down. */
  private unsentPause: Payload<'PauseRequest'> | null = null;
  /** When each unanswered HeartBeat was sent. */
  private heartbeats: number[] = [];
  private stopTending: () => void;

  constructor(ports: ClientPorts, { code, token, skin, loading = false }: JoinOptions) {
    this.ports = ports;
    this.loading = loading;
    const path = () =>
      `/api/rooms/${code}/socket?stream=inputs&details=true${this.loading ? '&loading=true' : ''}`;
    this.line = new Line(ports, path, {
      open: () => this.transmit({ type: 'JoinGame', payload: { token, skin, roomCode: code } }),
      message: (message) => this.receive(message),
      dropped: (attempts) => {
        this.flight?.halt();
        this.update({ status: { state: 'reconnecting', attempts } });
      },
      ended: (code, reason) => this.finish({ state: 'closed', code, reason }),
    });
    this.stopTending = ports.later(TEND_EVERY_MS, () => this.tend());
  }

  /** The round trip in milliseconds, once a match has measured it. */
  get ping(): number | null {
    return this.view.seat === 0 ? null : (this.flight?.clock.roundTrip ?? null);
  }

  get stats(): Readonly<FlightStats> | null {
    return this.flight?.stats ?? null;
  }

  /** The room's world as of its latest tick, during a match. */
  get confirmed(): GameWorld | null {
    return this.flight?.confirmed ?? null;
  }

  /** Calls `listener` whenever `view` changes. Gives a function that stops it. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /**
   * While the link is down this gives false and says so in `view.notice`, since the message would
   * be stale by the time it could go. Only a PauseRequest is kept, and sent on rejoining.
   */
  send(body: ClientMessageBody): boolean {
    const { state } = this.view.status;
    if (state === 'joined') this.transmit(body);
    else if (body.type === 'PauseRequest') this.unsentPause = body.payload;
    else if (state === 'reconnecting') this.update({ notice: { text: NOT_SENT } });
    return state === 'joined';
  }

  /** The pilot can see the field now. See `JoinOptions.loading`. */
  loaded(): void {
    this.loading = false;
    this.reportLoaded();
  }

  setKeys(keys: number): void {
    this.keys = keys;
    this.steer(false);
  }

  /** The picture for this moment, or null when there is no match. Call it once for each frame. */
  frame(): Frame | null {
    this.steer(false);
    return this.flight?.frame(this.ports.now()) ?? null;
  }

  /** A pilot who cannot see the match falls silent, and the room takes their ship off the field. */
  setHidden(hidden: boolean): void {
    if (hidden) this.setKeys(0);
    this.hidden = hidden;
    this.line.setRedialling(!hidden);
    if (!hidden) this.beat();
  }

  /** Frees the seat at once. */
  leave(): void {
    if (this.view.status.state === 'joined') this.transmit({ type: 'LeaveRoom', payload: {} });
    this.close();
  }

  /** Drops the link. The room holds the seat for a while. */
  close(): void {
    this.finish({ state: 'closed', code: CloseCode.normal, reason: 'You left the room' });
  }

  private get flying(): boolean {
    const { status, seat, room } = this.view;
    const ticking = room?.phase === 'playing' || room?.phase === 'countdown';
    return status.state === 'joined' && seat !== 0 && ticking && !this.hidden;
  }

  private get away(): boolean {
    const { room, seat } = this.view;
    return room?.seats.some(({ playerId, away }) => away && playerId === seat) ?? false;
  }

  private transmit(body: ClientMessageBody, timestamp = 0): void {
    this.line.send({ ...body, sequence: 0, timestamp: Math.round(timestamp) });
  }

  private steer(repeat: boolean): void {
    if (this.flying) this.flight?.steer(this.keys, this.ports.now(), repeat);
  }

  /** Shows the room that we are here, and times the link by its answer. */
  private beat(): void {
    if (this.view.status.state !== 'joined' || this.view.seat === 0) return;
    this.heartbeats.push(this.ports.now());
    this.transmit({ type: 'HeartBeat', payload: {} });
  }

  private tend(): void {
    this.stopTending = this.ports.later(TEND_EVERY_MS, () => this.tend());
    const now = this.ports.now();
    const playing = this.view.status.state === 'joined' && this.view.room?.phase === 'playing';
    if (playing && now - this.line.heardAt > DEAD_LINK_MS) this.line.redial();

    const quiet = now - this.line.sentAt >= HEARTBEAT_MS;
    // In play, the keys said again serve as a heartbeat, and need no answer.
    this.steer(quiet && playing);
    if (quiet && !playing && !this.hidden && (this.flying || this.away)) this.beat();
    // Pings from a hidden pilot would keep calling their ship back into the match.
    const sittingOut = this.hidden && this.view.seat !== 0 && (playing || this.away);
    this.line.tend(!sittingOut);
  }

  private receive(message: Message): void {
    const now = this.ports.now();
    const { type, payload, timestamp } = message;
    if (type === 'JoinGameAck') {
      this.heartbeats = [];
      this.flight = new Flight(payload.playerId, (body, at) => this.transmit(body, at));
    } else if (type === 'RoomVersion') {
      const known = payload.protocol === PROTOCOL_VERSION && hasRuleset(payload.ruleset);
      if (!known) this.finish({ state: 'outdated' });
    } else if (type === 'HeartBeatAck') {
      this.flight?.clock.measure(this.heartbeats.shift() ?? now, timestamp);
    } else if (type === 'Keyframe') this.flight?.receiveKeyframe(payload);
    else if (type === 'Tick' || type === 'CheckedTick') this.flight?.receiveTick(message, now);
    else if (type === 'GameStarting' && payload.seconds === 0) this.flight?.start(timestamp);

    const change = viewChange(this.view, message, now);
    if (change) this.update(change);
    if (type === 'RoomState') this.follow(payload);
    if (type === 'RoomDetails') this.reportLoaded();
    if (type === 'JoinGameAck' && this.unsentPause) {
      this.transmit({ type: 'PauseRequest', payload: this.unsentPause });
      this.unsentPause = null;
    }
    if (type === 'GameStarting' && payload.seconds > 0 && this.flying) this.beat();
  }

  /** Only a room that says it is waiting is told, since an older one would refuse the message. */
  private reportLoaded(): void {
    const { details, seat, status } = this.view;
    const awaited = details?.benched.some(
      ({ playerId, why }) => playerId === seat && why === 'loading',
    );
    if (awaited && !this.loading && status.state === 'joined')
      this.transmit({ type: 'Loaded', payload: {} });
  }

  private follow({ phase, matchId }: Payload<'RoomState'>): void {
    if (!matchId) this.flight?.end();
    else if (phase !== 'playing') this.flight?.halt();
    if (!this.flying) return;
    if (phase === 'playing' && !this.flight?.clock.measured) this.beat();
    // The room releases the keys of a pilot who was away, and hears none during a pause.
    this.steer(true);
  }

  private finish(status: ConnectionStatus): void {
    this.stopTending();
    this.line.end();
    this.update({ status });
  }

  private update(change: Partial<RoomView>): void {
    this.view = { ...this.view, ...change };
    for (const listener of this.listeners) listener();
  }
}
