import { type RoomOptions, socketQuery } from '../../src/kit/api/rooms.ts';
import { PING, PONG } from '../../src/kit/protocol/closing.ts';
import { Room } from '../../src/kit/room/room.ts';
import type { Ports, Socket } from '../../src/kit/room/state/ports.ts';
import { type RoomSettings, roomSettings } from '../../src/kit/room/state/settings.ts';
import { Pacemaker } from '../../src/kit/worker/objects/pacemaker.ts';
import type { FakeClock } from './clock.ts';
import { type FakeDatabase, hashOf } from './database.ts';
import { FakeDirectory } from './directory.ts';
import { FakeStorage } from './storage.ts';

export const CODE = 'ABC234';
/** Stands for the hash of the address that every socket comes from. */
export const ADDRESS = 'home';
const HIBERNATE_AFTER_MS = 10_000;
const CONFIRM_WRITES_MS = 30;

/** The far end of a socket. */
export interface Peer {
  message(data: Uint8Array | string): void;
  close(code: number, reason: string): void;
}

export class HostSocket implements Socket {
  readonly peer: Peer;
  open = true;
  queued = 0;
  pingedAt = 0;
  saved: unknown = null;

  constructor(peer: Peer) {
    this.peer = peer;
  }

  send = (bytes: Uint8Array) => void (this.open && this.peer.message(bytes));
  backlog = () => this.queued;
  lastKeepAlive = () => this.pingedAt;
  attachment = () => structuredClone(this.saved);

  attach(value: unknown) {
    this.saved = structuredClone(value);
  }

  close(code: number, reason: string) {
    if (this.open) this.peer.close(code, reason);
    this.open = false;
  }
}

interface Instance {
  room: Room | null;
  pacemaker: Pacemaker;
  ports: Ports;
  /** Timers and handlers that keep it in memory. */
  busy: number;
  /** As in production, the clock never passes a timer that is pending or running. */
  timers: Set<{ at: number }>;
}

/** Stands in for the platform around one real Room and Pacemaker: alarms, hibernation, crashes. */
export class FakeHost {
  readonly game;
  /** What thin clients speak, if the room plays an older version. */
  clientGame;
  readonly storage = new FakeStorage();
  readonly logs: { event: string; [field: string]: unknown }[] = [];
  readonly listings: unknown[] = [];
  readonly errors: unknown[] = [];
  readonly counts = { constructed: 0, alarms: 0, alarmsSet: 0, messages: 0, tickDelays: 0 };
  readonly settings: RoomSettings;
  readonly directory: FakeDirectory;
  sockets: HostSocket[] = [];
  alarmAt: number | null = null;
  /** The match's tick as of the last event that began with every write durable. */
  tickBeforeWrites: number | undefined;
  /** How late the next alarm is. */
  alarmDelay = () => 2;
  /** Hears each log line as it is written. */
  onLog = (_event: string) => {};
  private instance: Instance | null = null;
  /** What has happened during a stall, in order. Null while there is none. */
  private backlog: (() => void)[] | null = null;
  private cancelAlarm = () => {};
  private cancelSleep = () => {};
  private readonly clock: FakeClock;
  private readonly database: FakeDatabase;
  private readonly random: () => number;

  constructor(game, clock: FakeClock, database: FakeDatabase, random: () => number, vars = {}) {
    this.game = game;
    this.clock = clock;
    this.database = database;
    this.random = random;
    this.settings = roomSettings.parse(vars);
    // Any other room is taken to be playing.
    const needsSlot = (code) => code !== CODE || (this.room?.needsSlot() ?? false);
    this.directory = new FakeDirectory(clock, needsSlot, vars);
  }

  get awake() {
    return this.instance !== null;
  }

  get stalled() {
    return this.backlog !== null;
  }

  get now() {
    return this.clock.now;
  }

  /** The room in memory, which is woken if need be. */
  get room() {
    const { room } = this.wake();
    return room?.deleted ? null : room;
  }

  create(options: RoomOptions) {
    this.event((instance) => {
      instance.room = Room.create(this.game, instance.ports, this.settings, CODE, options);
      instance.pacemaker.reschedule();
    });
  }

  accept(peer: Peer, query: Record<string, string>): HostSocket {
    const socket = new HostSocket(peer);
    this.event(() => {
      const { room } = this;
      if (!room) return socket.close(1006, '');
      this.sockets = [...this.sockets.filter(({ open }) => open), socket];
      room.open(socket, socketQuery.parse(query), ADDRESS);
    });
    return socket;
  }

  receive(socket: HostSocket, data: Uint8Array | string) {
    if (!socket.open) return;
    if (data === PING) {
      socket.pingedAt = this.clock.now;
      socket.peer.message(PONG);
      return;
    }
    this.counts.messages++;
    this.event(() => this.room?.receive(socket, data));
  }

  disconnect(socket: HostSocket) {
    if (!socket.open) return;
    socket.open = false;
    this.event(() => this.room?.closed(socket));
  }

  fireAlarm() {
    this.counts.alarms++;
    this.event(async (instance) => {
      instance.busy++;
      await instance.pacemaker.alarm();
      instance.busy--;
    });
  }

  /** The process dies. Memory and sockets go, and an alarm that was running is delivered again. */
  crash() {
    const wasBusy = (this.instance?.busy ?? 0) > 0;
    this.instance = null;
    this.storage.loseUnconfirmed();
    for (const socket of this.sockets.splice(0)) socket.close(1006, '');
    if (wasBusy && this.alarmAt === null) this.setAlarm(this.clock.now + 2000);
  }

  /** The platform drops the room from memory, if nothing keeps it there. Its sockets stay. */
  hibernate() {
    if (this.stalled || this.instance?.busy || this.storage.unconfirmed) return;
    this.instance = null;
  }

  /** Timers and running handlers. While there are any, the room is billed for its time. */
  get busy() {
    return this.instance?.busy ?? 0;
  }

  /** Nothing runs for `ms`. Then all that came meanwhile is handled, in order. */
  stall(ms: number) {
    if (this.backlog) return;
    const backlog = [];
    this.backlog = backlog;
    const drain = () => {
      const next = backlog.shift();
      if (!next) {
        this.backlog = null;
        return;
      }
      next();
      this.clock.later(0, drain);
    };
    this.clock.later(ms, drain);
  }

  private unlessStalled(task: () => void) {
    if (this.backlog) this.backlog.push(task);
    else task();
  }

  private event(handler: (instance: Instance) => unknown) {
    this.unlessStalled(() => this.handle(handler));
  }

  private handle(handler: (instance: Instance) => unknown) {
    this.clock.awaitPromises();
    const instance = this.wake();
    if (!this.storage.unconfirmed)
      this.tickBeforeWrites = instance.room?.room.match?.runner.world.tick;
    const run = async () => handler(instance);
    run().catch((error) => this.errors.push(error));
    this.sleepLater();
  }

  private sleepLater() {
    if (this.instance?.room?.running) return;
    this.cancelSleep();
    this.cancelSleep = this.clock.later(HIBERNATE_AFTER_MS, () => {
      if (this.instance?.busy === 0) this.instance = null;
    });
  }

  private setAlarm(at: number) {
    this.cancelAlarm();
    this.alarmAt = at;
    this.cancelAlarm = this.clock.later(at - this.clock.now + this.alarmDelay(), () => {
      this.alarmAt = null;
      this.fireAlarm();
    });
  }

  private wake(): Instance {
    if (this.instance) return this.instance;
    this.counts.constructed++;
    const { clock, storage, database, directory } = this;
    const alive = () => this.instance === instance;
    /** What a dead instance was waiting for never reaches it. */
    const whileAlive = <T>(answer: Promise<T>) =>
      new Promise<T>((resolve, reject) => {
        answer.then(
          (value) => alive() && resolve(value),
          (error) => alive() && reject(error),
        );
      });
    const timers = new Set<{ at: number }>();
    const now = () => {
      let time = clock.now;
      for (const { at } of timers) time = Math.min(time, at);
      return Math.floor(time);
    };
    const wait = (ms: number) =>
      whileAlive(
        new Promise<void>((resolve) =>
          clock.later(ms, () =>
            this.unlessStalled(() => {
              clock.awaitPromises();
              resolve();
            }),
          ),
        ),
      );
    const confirmSoon = () => clock.later(CONFIRM_WRITES_MS, () => storage.confirm());
    /** Sends wait for a confirmed write, so one in mid-match delays a tick. */
    const confirmNow = () => {
      if (instance.room?.room.record.phase === 'playing') this.counts.tickDelays++;
    };
    const pacemaker = new Pacemaker(
      () => (instance.room?.deleted ? null : instance.room),
      {
        now,
        fail: (error) => this.errors.push(error),
        setAlarm: (at) => {
          this.counts.alarmsSet++;
          this.setAlarm(at);
        },
        later: (ms, task) => this.timer(instance, ms, task),
        refreshClock: () => wait(0),
      },
      this.settings.TICKS_PER_ALARM,
    );
    const ports: Ports = {
      now,
      random: () => Math.floor(this.random() * 2 ** 32),
      hashToken: async (token) => hashOf(token),
      log: (event, fields) => {
        this.logs.push({ event, ...fields });
        this.onLog(event);
      },
      later: (ms, task) => this.timer(instance, ms, task),
      list: (_, listing) => this.listings.push(listing),
      occupy: (_, occupied) => directory.occupy(occupied),
      slots: {
        claim: (code, claim) => whileAlive(directory.claim(code, claim)),
        release: (code, matchId) => directory.release(code, matchId),
      },
      reschedule: () => pacemaker.reschedule(),
      storage: {
        get: (key) => storage.get(key),
        keys: (prefix) => storage.keys(prefix),
        put: (key, value) => {
          storage.put(key, value);
          confirmNow();
        },
        putLazily: (key, value) => {
          storage.putLazily(key, value);
          confirmSoon();
        },
        delete: (key) => {
          storage.delete(key);
          confirmNow();
        },
        deleteLazily: (key) => {
          storage.deleteLazily(key);
          confirmSoon();
        },
        confirmed: async () => {
          if (storage.unconfirmed) await wait(CONFIRM_WRITES_MS);
        },
        deleteAll: () => {
          storage.deleteAll();
          this.cancelAlarm();
          this.alarmAt = null;
        },
      },
      records: {
        findPilot: (...given) => whileAlive(database.findPilot(...given)),
        saveReport: (report) => whileAlive(database.saveReport(report)),
        leaderboard: (...given) => whileAlive(database.leaderboard(...given)),
        findChallenge: (...given) => whileAlive(database.findChallenge(...given)),
        startAttempts: (...given) => whileAlive(database.startAttempts(...given)),
        refundAttempts: (...given) => whileAlive(database.refundAttempts(...given)),
      },
    };
    const instance: Instance = { room: null, pacemaker, ports, busy: 0, timers };
    const open = this.sockets.filter((socket) => socket.open);
    instance.room = Room.restore(this.game, ports, this.settings, open);
    this.instance = instance;
    return instance;
  }

  private timer(instance: Instance, ms: number, task: () => void) {
    const timer = {
      at: Math.min(this.clock.now, ...[...instance.timers].map(({ at }) => at)) + ms,
    };
    let pending = true;
    const settle = () => {
      if (pending) instance.busy--;
      pending = false;
    };
    instance.busy++;
    instance.timers.add(timer);
    const fire = () => {
      if (!pending) return;
      settle();
      if (this.instance !== instance) return;
      this.clock.awaitPromises();
      this.clock.later(0, () => {
        instance.timers.delete(timer);
        this.sleepLater();
      });
      task();
    };
    const cancel = this.clock.later(timer.at - this.clock.now, () => this.unlessStalled(fire));
    return () => {
      settle();
      instance.timers.delete(timer);
      cancel();
    };
  }
}
