import type { MessageBody } from '../codec/codec.ts';
import { type Game, type OptionValues, tickMs, type World, type WorldEvent } from '../game/game.ts';
import { HEARTBEAT_MS } from '../match/relay.ts';
import {
  type ClientMessageBody,
  CloseCode,
  type Message,
  type Payload,
  PROTOCOL_VERSION,
  protocolOf,
} from '../protocol/index.ts';
import { toPicks } from '../protocol/options.ts';
import type { Frame } from './frame.ts';
import { otherRevision, otherVersion } from './other-rules.ts';
import { type Desync, MatchSession, type NetworkStats } from './prediction/match-session.ts';
import { type ConnectionStatus, FIRST_VIEW, type RoomView, viewChange } from './room-view.ts';
import type { ClientPorts } from './socket/ports.ts';
import { ReconnectingSocket } from './socket/reconnecting-socket.ts';

const KEEP_ALIVE_MS = 100;
/** A sleeping room learns its wingmen's next keys only when it is woken. */
const WINGMEN_HEARTBEAT_MS = 300;
/** A running match is never silent for long, so this much silence is a dead link. */
const DEAD_LINK_MS = 4000;
/** Keys that wait are looked at again this soon, since a press may be waiting behind a stick. */
const MAX_PACING_MS = 25;
const LEFT = 'You left the room';
const NOT_SENT = 'That was not sent, because you are offline. Try again once you are back';

export interface JoinOptions {
  readonly code: string;
  readonly token: string;
  /** 1 to 6. */
  readonly skin: number;
  /** Keeps the pilot out of each match until `loaded()` is called for it. */
  readonly loading?: boolean;
  /** Joins as a spectator even if a seat is free. */
  readonly watch?: boolean;
  /**
   * On `inputs`, the default, `confirmed` moves tick by tick. On `relay` it moves in steps of up to
   * two seconds, teammates' keys come sooner, and the room can sleep between messages.
   */
  readonly stream?: 'inputs' | 'relay';
  /** A page keeps its seat in a room of other rules, to come back after a reload. A program cannot. */
  readonly leavesIfOutdated?: boolean;
}

/** A pilot's or a spectator's place in a room, on the input stream. It reconnects by itself. `Own` is the game's own messages. */
export class RoomClient<
  W extends World = World,
  E extends WorldEvent = WorldEvent,
  Own extends MessageBody = never,
> {
  view: RoomView = FIRST_VIEW;
  readonly game: Game<W, E>;
  readonly code: string;
  /** Called when the room's world arrives to replace one that had gone wrong. */
  onDesync: ((desync: Desync<W>) => void) | undefined;
  protected readonly ports: ClientPorts;
  private readonly socket: ReconnectingSocket;
  private readonly listeners = new Set<() => void>();
  private session: MatchSession<W, E> | null = null;
  private keys = 0;
  private hidden = false;
  private loading: boolean;
  private readonly loadsEachMatch: boolean;
  private readonly leavesIfOutdated: boolean;
  private readonly stream: 'inputs' | 'relay';
  /** A pause that was asked for, or called off, while the link was down. */
  private unsentPause: MessageBody | null = null;
  /** When each unanswered HeartBeat was sent. */
  private heartbeats: number[] = [];
  private stopKeepAlive: () => void;
  /** Calls off the sending of keys that had to wait. */
  private stopPacing: (() => void) | undefined;

  constructor(
    game: Game<W, E>,
    ports: ClientPorts,
    {
      code,
      token,
      skin,
      loading = false,
      watch = false,
      stream = 'inputs',
      leavesIfOutdated = false,
    }: JoinOptions,
  ) {
    this.game = game;
    this.code = code;
    this.ports = ports;
    this.loading = loading;
    this.loadsEachMatch = loading;
    this.stream = stream;
    this.leavesIfOutdated = leavesIfOutdated;
    const path = () =>
      `/api/rooms/${code}/socket?stream=${stream}&details=true${this.loading ? '&loading=true' : ''}${watch ? '&watch=true' : ''}`;
    this.socket = new ReconnectingSocket(ports, protocolOf(game), path, {
      open: () => this.transmit({ type: 'JoinGame', payload: { token, skin, roomCode: code } }),
      message: (message) => this.receive(message),
      unreadable: (problem) => {
        const reason = `The room plays other rules, with other seats or inputs: ${problem}`;
        if (leavesIfOutdated) this.quit(CloseCode.refused, reason);
      },
      dropped: (attempts) => {
        this.session?.halt();
        this.update({ status: { state: 'reconnecting', attempts } });
      },
      ended: (code, reason) => this.finish({ state: 'closed', code, reason }),
    });
    this.stopKeepAlive = ports.later(KEEP_ALIVE_MS, () => this.keepAlive());
  }

  /** The round trip in milliseconds, once a match has measured it. */
  get ping(): number | null {
    return this.view.seat === 0 ? null : (this.session?.clock.roundTrip ?? null);
  }

  get stats(): Readonly<NetworkStats> | null {
    return this.session?.stats ?? null;
  }

  /** The room's world as of its latest tick, during a match. */
  get confirmed(): W | null {
    return this.session?.confirmed ?? null;
  }

  /** The world of the latest `frame`, or the room's if that has since been corrected. */
  get predicted(): W | null {
    return this.session?.predicted ?? null;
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
  send(body: ClientMessageBody | Own): boolean {
    const { state } = this.view.status;
    if (state === 'joined') this.transmit(body);
    else if (body.type === 'PauseRequest') this.unsentPause = body;
    else if (state === 'reconnecting') this.update({ notice: { text: NOT_SENT } });
    return state === 'joined';
  }

  /** For the host, between matches. Those not named stay as they are. A refusal comes as a notice. */
  setOptions(options: OptionValues): boolean {
    return this.send({ type: 'SetRoomOptions', payload: { picks: toPicks(options) } });
  }

  /** The pilot can see the field now. See `JoinOptions.loading`. */
  loaded(): void {
    this.loading = false;
    this.reportLoading();
  }

  setKeys(keys: number): void {
    this.keys = keys;
    this.sendKeys(false);
  }

  /** The picture for this moment, or null when there is no match. Call it once for each frame. */
  frame(): Frame<W, E> | null {
    const now = this.ports.now();
    this.sendKeys(this.session?.awaitsWord(now) ?? false);
    return this.session?.frame(now) ?? null;
  }

  /** A pilot who cannot see the match falls silent, and the room takes them out of the world. */
  setHidden(hidden: boolean): void {
    if (hidden) this.setKeys(0);
    this.hidden = hidden;
    this.socket.setReconnecting(!hidden);
    if (!hidden) this.sendHeartbeat();
  }

  /** Frees the seat at once. */
  leave(): void {
    this.quit(CloseCode.normal, LEFT);
  }

  /** Drops the link. The room holds the seat for a while. */
  close(): void {
    this.finish({ state: 'closed', code: CloseCode.normal, reason: LEFT });
  }

  /** Leaves, with that as the reason in `view.status`. */
  quit(code: number, reason: string): void {
    if (this.view.status.state === 'joined') this.transmit({ type: 'LeaveRoom', payload: {} });
    this.finish({ state: 'closed', code, reason });
  }

  private get playing(): boolean {
    const { status, seat, room } = this.view;
    const ticking = room?.phase === 'playing' || room?.phase === 'countdown';
    return status.state === 'joined' && seat !== 0 && ticking && !this.hidden;
  }

  private get away(): boolean {
    const { room, seat } = this.view;
    return room?.seats.some(({ playerId, away }) => away && playerId === seat) ?? false;
  }

  private transmit(body: ClientMessageBody | MessageBody, timestamp = 0): void {
    this.socket.send({ ...body, sequence: 0, timestamp: Math.round(timestamp) });
  }

  private sendKeys(repeat: boolean): void {
    if (!this.playing) return;
    const wait = this.session?.sendKeys(this.keys, this.ports.now(), repeat) ?? null;
    if (wait === null || this.stopPacing) return;
    this.stopPacing = this.ports.later(Math.min(wait, MAX_PACING_MS), () => {
      this.stopPacing = undefined;
      this.sendKeys(false);
    });
  }

  /** Shows the room that we are here, and times the link by its answer. */
  private sendHeartbeat(): void {
    if (this.view.status.state !== 'joined' || this.view.seat === 0) return;
    this.heartbeats.push(this.ports.now());
    this.transmit({ type: 'HeartBeat', payload: {} });
  }

  private keepAlive(): void {
    this.stopKeepAlive = this.ports.later(KEEP_ALIVE_MS, () => this.keepAlive());
    const now = this.ports.now();
    const playing = this.view.status.state === 'joined' && this.view.room?.phase === 'playing';
    if (playing && now - this.socket.heardAt > DEAD_LINK_MS) this.socket.reconnect();
    if (this.view.status.state === 'joined') this.session?.askForMissedKeyframe();

    const wingmen =
      playing && this.session?.relayed && this.view.room?.seats.some(({ wingman }) => wingman);
    const quiet = now - this.socket.sentAt >= (wingmen ? WINGMEN_HEARTBEAT_MS : HEARTBEAT_MS);
    if (playing && this.playing && this.heartbeats.length === 0 && !this.session?.clock.measured)
      this.sendHeartbeat();
    // A sleeping room whose pilots have fallen silent says nothing until it is asked.
    if (playing && quiet && this.view.seat === 0 && now - this.socket.heardAt > DEAD_LINK_MS / 2) {
      this.transmit({ type: 'HeartBeat', payload: {} });
    }
    // In play, the keys said again serve as a heartbeat, and need no answer.
    this.sendKeys(quiet && playing);
    if (quiet && !playing && !this.hidden && (this.playing || this.away)) this.sendHeartbeat();
    // Pings from a hidden pilot would keep calling them back into the match.
    const sittingOut = this.hidden && this.view.seat !== 0 && (playing || this.away);
    this.socket.keepAlive(!sittingOut);
  }

  private receive(message: Message): void {
    const now = this.ports.now();
    const { type, payload, timestamp } = message;
    if (type === 'JoinGameAck') {
      this.heartbeats = [];
      const session = new MatchSession(
        this.game,
        payload.playerId,
        this.stream === 'relay',
        (body, at) => this.transmit(body, at),
      );
      if (this.session) session.inherit(this.session);
      session.onDesync = (desync) => this.onDesync?.(desync);
      this.session = session;
    } else if (type === 'RoomVersion') {
      const known = payload.protocol === PROTOCOL_VERSION && this.game.hasRuleset(payload.ruleset);
      if (!known) this.outdated(otherVersion(this.game, payload.ruleset));
    } else if (type === 'RoomRevision') {
      const reason = otherRevision(this.game, payload);
      if (reason) this.outdated(reason);
    } else if (type === 'HeartBeatAck') {
      this.session?.clock.measure(this.heartbeats.shift() ?? now, timestamp);
    } else if (type === 'Keyframe') this.session?.receiveKeyframe(payload);
    else if (type === 'Tick' || type === 'CheckedTick') this.session?.receiveTick(message, now);
    else if (type === 'Relay' || type === 'CheckedRelay') this.session?.receiveRelay(message, now);
    else if (type === 'GameStarting' && payload.seconds === 0) this.session?.start(timestamp);

    if (type === 'RoomState' && this.view.room?.matchId && !payload.matchId)
      this.loading = this.loadsEachMatch;

    const change = viewChange(this.view, message, now);
    // A room says nothing of options in a mode that has none.
    const plain = type === 'RoomState' && !this.game.options?.[payload.mode];
    if (change) this.update(plain ? { ...change, options: FIRST_VIEW.options } : change);
    if (type === 'RoomState') this.follow(payload);
    if (type === 'RoomDetails') this.reportLoading();
    if (type === 'RoomState' || type === 'RoomDetails') this.askForEntry();
    if (type === 'JoinGameAck' && this.unsentPause) {
      this.transmit(this.unsentPause);
      this.unsentPause = null;
    }
    if (type === 'GameStarting' && payload.seconds > 0 && this.playing) this.sendHeartbeat();
  }

  /** Only a room that sends details is told, since an older one would refuse the message. */
  private reportLoading(): void {
    const { loading } = this;
    const { details, seat, status, room } = this.view;
    if (!details || seat === 0 || status.state !== 'joined' || (loading && room?.matchId)) return;
    const known = details.benched.some(
      ({ playerId, why }) => playerId === seat && why === 'loading',
    );
    if (known !== loading) this.transmit({ type: 'SetLoading', payload: { loading } });
  }

  /** We may enter on the next tick, which cannot be predicted, and a sleeping room must be woken to play. */
  private askForEntry(): void {
    const { confirmed, game, view } = this;
    if (!this.session?.relayed || view.room?.phase !== 'playing') return;
    if (confirmed && game.playerAt(confirmed, view.seat)) return;
    this.ports.later(tickMs(game), () => this.sendKeys(true));
  }

  private follow({ phase, matchId }: Payload<'RoomState'>): void {
    if (!matchId) this.session?.end();
    else if (phase !== 'playing') this.session?.halt();
    if (!this.playing) return;
    if (phase === 'playing' && !this.session?.clock.measured) this.sendHeartbeat();
    // The room releases the keys of a pilot who was away, and hears none during a pause.
    this.sendKeys(true);
  }

  private outdated(reason: string): void {
    if (this.leavesIfOutdated) this.quit(CloseCode.refused, reason);
    else this.finish({ state: 'outdated' });
  }

  private finish(status: ConnectionStatus): void {
    this.stopKeepAlive();
    this.stopPacing?.();
    this.socket.end();
    this.update({ status });
  }

  private update(change: Partial<RoomView>): void {
    this.view = { ...this.view, ...change };
    for (const listener of this.listeners) listener();
  }
}
