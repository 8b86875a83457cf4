import { copyData } from '../../define/data/copy.ts';
import type { GameDefinition } from '../../define/definition.ts';
import {
  type InputFields,
  type InputLayout,
  type InputOf,
  inputLayout,
} from '../../define/input.ts';
import { type EmittedEvent, idOfRun, type MatchState } from '../../define/state.ts';
import { tickMs } from '../../game/game.ts';
import { CloseCode, type Payload } from '../../protocol/index.ts';
import { type DesyncReport, reportDesync } from '../desync-report.ts';
import type { Desync, NetworkStats } from '../prediction/match-session.ts';
import type { RoomClient } from '../room-client.ts';
import type { ConnectionStatus, RoomView } from '../room-view.ts';
import type { ClientPorts } from '../socket/ports.ts';
import { LobbyRequests } from './lobby-requests.ts';

/** The caller's own copy. */
export interface Snapshot<W> {
  readonly tick: number;
  readonly world: W;
}

export interface RoomPlayer {
  /** As in the game's `players`. It is 0 for someone who is not in a match. */
  readonly id: number;
  readonly seat: number;
  readonly pilotId: string;
  readonly name: string;
  readonly host: boolean;
  readonly ready: boolean;
  readonly away: boolean;
  readonly bot: boolean;
}

export interface RoomEvents<E> {
  /** Something that the game emitted, once. */
  event: E;
  /** Anything but the world has changed. */
  change: undefined;
  /** The room is left for good, for that reason. */
  close: string;
}

type Listeners<E> = { [Name in keyof RoomEvents<E>]: Set<(value: RoomEvents<E>[Name]) => void> };

const MAX_EVENT_WAIT_MS = 50;
/** With this many desyncs in a row, the room's rules are not ours, and no keyframe will help. */
const MAX_DESYNC_STREAK = 5;
const NO_STATS: NetworkStats = { ahead: 0, margin: null, rollbacks: 0, desyncs: 0 };

/** A place in a room, as `joinRoom` gives it. */
export class JoinedRoom<W = object, I extends InputFields = InputFields, E = unknown> {
  readonly code: string;
  private readonly client: RoomClient<MatchState, EmittedEvent>;
  private readonly ports: ClientPorts;
  private readonly layout: InputLayout;
  private readonly requests: LobbyRequests;
  private readonly listeners: Listeners<unknown> = {
    event: new Set(),
    change: new Set(),
    close: new Set(),
  };
  private keys = 0;
  private lastDesync: DesyncReport | null = null;
  /** Outlasts the match, and the link. */
  private latest: MatchState | null = null;
  private lastSnapshot: Snapshot<object> | null = null;
  private undelivered: EmittedEvent[] = [];
  private stopDelivering: (() => void) | null = null;

  constructor(
    game: GameDefinition,
    code: string,
    client: JoinedRoom['client'],
    ports: ClientPorts,
  ) {
    this.code = code;
    this.client = client;
    this.ports = ports;
    this.layout = inputLayout(game.input);
    this.requests = new LobbyRequests((body) => client.send(body));
    client.subscribe(() => this.changed());
    client.onDesync = (desync) => this.desynced(desync);
  }

  /** From 1, or 0 for a spectator. */
  get seat(): number {
    return this.client.view.seat;
  }

  /** As in the game's `players`. It is 0 for a spectator, and before a match. */
  get id(): number {
    return this.idAt(this.seat);
  }

  get phase(): Payload<'RoomState'>['phase'] {
    return this.client.view.room?.phase ?? 'lobby';
  }

  get status(): ConnectionStatus {
    return this.client.view.status;
  }

  get players(): RoomPlayer[] {
    const seats = this.client.view.room?.seats ?? [];
    return seats.map(({ playerId: seat, pilotId, name, host, ready, away, bot }) => {
      return { id: this.idAt(seat), seat, pilotId, name, host, ready, away, bot };
    });
  }

  /** The latest match's scores, until the next one starts. */
  get results(): RoomView['results'] {
    return this.client.view.results;
  }

  /** The room's latest refusal or announcement. */
  get notice(): string | null {
    return this.client.view.notice?.text ?? null;
  }

  /** What the host has picked for the next match. */
  get options(): RoomView['options'] {
    return this.client.view.options;
  }

  /** The terms of a room with a fixed seed, and whether this player's run is ranked. Otherwise null. */
  get challenge(): RoomView['challenge'] {
    return this.client.view.challenge;
  }

  /** This player's place on the challenge's board after the latest match, or 0. */
  get challengeRank(): number {
    return this.client.view.challengeRank;
  }

  get chat(): RoomView['chat'] {
    return this.client.view.chat;
  }

  /** As the room has it. After a match it is the final world, until the next one starts. */
  get confirmed(): Snapshot<W> | null {
    return this.snapshot(this.state());
  }

  /** About one round trip ahead: the first tick that an input set now can reach. */
  get predicted(): Snapshot<W> | null {
    return this.snapshot(this.predict() ?? this.state());
  }

  get stats(): NetworkStats & { ping: number | null; lastDesync: DesyncReport | null } {
    const { stats, ping } = this.client;
    return { ...NO_STATS, ...stats, ping, lastDesync: this.lastDesync };
  }

  ready(ready = true): void {
    this.requests.askReady({ type: 'SetReady', payload: { ready } }, ready);
    this.requests.follow(this.client.view);
  }

  unready(): void {
    this.ready(false);
  }

  /** Ready, and the next match starts by itself once the host has asked too. */
  rematch(): void {
    this.requests.askReady({ type: 'Rematch', payload: { want: true } }, true);
    this.requests.follow(this.client.view);
  }

  /** For the host. The match starts as soon as the others are ready. */
  start(): void {
    this.requests.askStart();
    this.requests.follow(this.client.view);
  }

  /** The fields not named keep their values, also from one match to the next. */
  setInput(changes: Partial<InputOf<I>>): void {
    this.keys = this.layout.pack(changes, this.keys);
    this.client.setKeys(this.keys);
  }

  /** For the host, between matches. False if the link is down. */
  setOptions(options: RoomView['options']): boolean {
    return this.client.setOptions(options);
  }

  /** False if the link is down. */
  say(text: string): boolean {
    return this.client.send({ type: 'SendChat', payload: { text } });
  }

  /** For a spectator, when a seat is free. */
  takeSeat(): void {
    this.client.send({ type: 'TakeSeat', payload: {} });
  }

  /** Gives a function that stops the listener. */
  on<Name extends keyof RoomEvents<E>>(
    name: Name,
    listener: (value: RoomEvents<E>[Name]) => void,
  ): () => void;
  on<Name extends keyof RoomEvents<E>>(
    name: Name,
    listener: (value: RoomEvents<unknown>[Name]) => void,
  ): () => void {
    if (!Object.hasOwn(this.listeners, name)) {
      throw new TypeError(`A room has "event", "change" and "close", but no "${name}".`);
    }
    const listeners: Listeners<unknown>[Name] = this.listeners[name];
    listeners.add(listener);
    if (name === 'event' && !this.stopDelivering) this.deliverSoon();
    return () => void listeners.delete(listener);
  }

  /** Frees the seat, and closes the socket. */
  leave(): void {
    if (this.status.state !== 'closed') this.client.leave();
  }

  private state(): MatchState | null {
    this.latest = this.client.confirmed ?? this.latest;
    return this.latest;
  }

  /** The kit's states do not carry the type of their game's world. */
  private snapshot(state: MatchState | null): Snapshot<W> | null;
  private snapshot(state: MatchState | null): Snapshot<unknown> | null {
    try {
      this.lastSnapshot = state && { tick: state.tick, world: copyData(state.world) };
    } catch {
      // A step has left a circular reference, for which the room is about to end the match.
    }
    return this.lastSnapshot;
  }

  private idAt(seat: number): number {
    const player = this.state()?.present.find((each) => each.seat === seat);
    return player ? idOfRun(player.run) : 0;
  }

  private predict(): MatchState | undefined {
    const frame = this.client.frame();
    if (frame && this.listeners.event.size > 0)
      this.undelivered = this.undelivered.concat(frame.events);
    return frame?.next;
  }

  /** Prediction runs unasked only while someone listens for events. */
  private deliverSoon(): void {
    this.stopDelivering = null;
    if (this.listeners.event.size === 0 || this.status.state === 'closed') return;
    const wait = Math.min(MAX_EVENT_WAIT_MS, tickMs(this.client.game));
    this.stopDelivering = this.ports.later(wait, () => {
      this.deliverSoon();
      this.deliver();
    });
  }

  private deliver(): void {
    this.predict();
    for (const { data } of this.undelivered.splice(0)) {
      for (const listener of this.listeners.event) listener(copyData(data));
    }
  }

  private desynced(desync: Desync<MatchState>): void {
    this.lastDesync = reportDesync(desync);
    if (desync.streak < MAX_DESYNC_STREAK) return;
    const reason = `The room plays other rules than this game, or the game is not deterministic. ${this.lastDesync.message}`;
    this.client.quit(CloseCode.refused, reason);
  }

  private changed(): void {
    const { view } = this.client;
    this.state();
    this.requests.follow(view);
    // A match's last events come before the news that it has ended.
    if (view.results && this.listeners.event.size > 0) this.deliver();
    if (view.status.state === 'closed') this.stopDelivering?.();
    for (const listener of this.listeners.change) listener(undefined);
    if (view.status.state !== 'closed') return;
    for (const listener of this.listeners.close) listener(view.status.reason);
  }
}
