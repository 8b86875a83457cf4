import { unwrapTick } from '../../src/kit/match/ticks.ts';
import { Bot } from '../../src/shooter/bots/index.ts';
import type { Frame } from '../../src/shooter/client/frame.ts';
import { type GameEvent, PIXEL, shipAt, TICK_MS } from '../../src/shooter/sim/index.ts';
import { decode } from '../../src/shooter/wire/protocol.ts';
import type { Conditions } from '../sim/network.ts';
import { createRig } from '../sim/rig.ts';

export const FRAME_MS = 1000 / 60;
const STALL_EVERY_MS = 20_000;
/** By seat. Good pilots are hit too seldom to tell whether hits are predicted. */
const CREW = ['beginner', 'middling', 'beginner', 'good'] as const;

export interface Route extends Conditions {
  /** Every 20 s, the next pilot's link holds everything for this long. */
  stall?: number;
  /** By default, classic. */
  mode?: string;
}

export const ROUTES = {
  clean: { delay: 75, jitter: 0 },
  jittery: { delay: 75, jitter: 30 },
  far: { delay: 150, jitter: 30 },
  stalling: { delay: 75, jitter: 30, stall: 1000 },
} satisfies Record<string, Route>;

/** What one pilot saw, frame by frame. */
class Screen {
  /** Each event, with the tick being drawn and the room's last known tick when it showed. */
  readonly shown: { event: GameEvent; tick: number; confirmed: number }[] = [];
  readonly frames: {
    at: number;
    tick: number;
    alpha: number;
    held: boolean;
    teammates: Frame['poses'];
  }[] = [];
  /** Pixels that a living teammate was drawn from their place in the frame before. */
  readonly strides: number[] = [];
  /** Enemies that were drawn again after their explosion. */
  readonly risen = new Set<number>();
  private readonly exploded = new Set<number>();

  watch({ previous, next, confirmed, alpha, stalled, events, poses, seat }: Frame, at: number) {
    const { tick } = previous;
    for (const event of events) {
      this.shown.push({ event, tick, confirmed: confirmed.tick });
      if (event.type === 'enemyKilled') this.exploded.add(event.id);
    }
    for (const { id } of previous.enemies) if (this.exploded.has(id)) this.risen.add(id);
    const teammates = poses.filter((pose) => pose.seat !== seat && shipAt(next, pose.seat).health);
    for (const { seat, x, y } of teammates) {
      const last = this.frames.at(-1)?.teammates.find((pose) => pose.seat === seat);
      if (last) this.strides.push(Math.hypot(x - last.x, y - last.y) / PIXEL);
    }
    this.frames.push({ at, tick, alpha, held: stalled, teammates });
  }
}

/** Notes what the room plays and when, and which key changes reach it after their tick. */
function watchRoom({ host, world }) {
  const room = { playedAt: [], ships: [], events: [], inputs: [] };
  const { match } = host.room.room;
  const { runner } = match;
  const play = runner.play.bind(runner);
  runner.play = (flying, send) =>
    play(flying, (played) => {
      const { tick } = runner.world;
      // A sleeping room plays a tick some time after it was due.
      room.playedAt[tick] = match.nextTickAt - TICK_MS;
      room.ships[tick] = runner.world.ships.map(({ seat, x, y }) => ({ seat, x, y }));
      room.events.push(...played.events.map((event) => ({ event, tick })));
      send(played);
    });

  const held = new Map();
  const receive = host.receive.bind(host);
  host.receive = (socket, data) => {
    receive(socket, data);
    if (typeof data === 'string' || !world()) return;
    const { type, payload } = decode(data);
    if (type !== 'TimedInput' || payload.keys === (held.get(socket) ?? 0)) return;
    held.set(socket, payload.keys);
    const { tick } = world();
    const stamped = unwrapTick(payload.tick, tick);
    room.inputs.push({ stamped, late: stamped <= tick });
  };
  return room;
}

/** Seats a bot at a client's screen. Like a person's, its keys fall anywhere within a tick. */
function seatBot({ clock, random }, client, seed: number) {
  const { seat } = client.view;
  const bot = new Bot({ seat, seed, skill: CREW[seat - 1] });
  const screen = new Screen();
  const decided = [];
  let seenTick = -1;
  function draw() {
    const frame = client.frame();
    if (!frame) return;
    clock.later(FRAME_MS, draw);
    screen.watch(frame, clock.now);
    if (frame.previous.tick === seenTick) return;
    seenTick = frame.previous.tick;
    decided.push(bot.keys(frame.previous));
    clock.later(random() * TICK_MS, () => client.setKeys(decided.shift()));
  }
  clock.later(random() * FRAME_MS, draw);
  return { seat, screen, client };
}

/** Bots fly a real match through real clients, until it ends or the time is up. */
export async function flySortie(route: Route, pilots: number, seed: number, seconds: number) {
  const rig = createRig({ seed, options: { mode: route.mode ?? 'classic' } });
  const { clock, world } = rig;
  const people = await rig.fly(pilots, route);
  const room = watchRoom(rig);
  const crew = people.map(({ client }) => seatBot(rig, client, seed));
  for (let turn = 1; route.stall && turn * STALL_EVERY_MS < seconds * 1000; turn++) {
    clock.later(turn * STALL_EVERY_MS, () => people[turn % pilots].network.stall(route.stall));
  }
  const end = clock.now + seconds * 1000;
  await clock.until(() => clock.now >= end || !world(), seconds * 2000);
  return { route, room, crew };
}

export type Sortie = Awaited<ReturnType<typeof flySortie>>;
