import { axis, button, choice, defineGame, eventsOf, math } from 'edgewing/kit';

// Times are in ticks, and speeds in units a tick. The ring's centre is at 0, 0.
export const SECOND = 30;
export const COUNTDOWN = 3 * SECOND;
export const RING = 300;
export const BODY = 28;
export const CUSHION = 12;
export const COOLDOWN = { dash: 1.5 * SECOND, throw: 3 * SECOND };
export const POINTS = { outlast: 1, knockOut: 2, round: 3 };
const THRUST = 0.48;
const GLIDE = 0.95;
const DASH = 11;
const BOUNCE = 1.15;

type Point = { x: number; y: number };
type Body = Point & { id: number; vx: number; vy: number };
/** One who is `out` stands in the crowd. A shove earns the knock-out until `credit` runs out. */
export type Wrestler = Body & {
  facing: Point;
  out: boolean;
  cooldown: number;
  shovedBy: number;
  credit: number;
};
type Event =
  | { type: 'dash' | 'throw'; id: number }
  | ({ type: 'hit'; force: number } & Point)
  | ({ type: 'fall'; by: number } & Body);
type Emit = (event: Event, options?: { confirmed: boolean }) => void;
export type World = ReturnType<typeof create>;

const create = () => ({
  round: 1,
  phase: 'ready' as 'ready' | 'fight' | 'result',
  clock: 0,
  radius: RING,
  wrestlers: [] as Wrestler[],
  cushions: [] as Body[],
  points: {} as Record<number, number>,
});

const length = ({ x, y }: Point) => Math.sqrt(x * x + y * y);
const towards = (from: Point, to: Point) => ({ x: to.x - from.x, y: to.y - from.y });
const distance = (from: Point, to: Point) => length(towards(from, to));
export const inRing = (world: World) => world.wrestlers.filter(({ out }) => !out);

function resize({ x, y }: Point, size: number): Point {
  const old = length({ x, y });
  return old > 0 ? { x: (x * size) / old, y: (y * size) / old } : { x: size, y: 0 };
}

function push(body: Body, { x, y }: Point, speed: number) {
  body.vx += x * speed;
  body.vy += y * speed;
}

function award(world: World, id: number, points: number) {
  world.points[id] = (world.points[id] ?? 0) + points;
}

/** `turn` is the way round the ring, from 0 to 1. */
function enter(id: number, turn: number, out: boolean): Wrestler {
  const facing = { x: math.cos(2 * Math.PI * turn), y: math.sin(2 * Math.PI * turn) };
  const at = resize(facing, out ? -RING : -0.55 * RING);
  return { id, ...at, vx: 0, vy: 0, facing, out, cooldown: 0, shovedBy: 0, credit: 0 };
}

function wrestle(me: Wrestler, stick: Point, dash: boolean, emit: Emit) {
  const tilt = Math.min(1, length(stick));
  if (tilt > 0) me.facing = resize(stick, 1);
  push(me, me.facing, tilt * THRUST);
  if (!dash || me.cooldown > 0) return;
  push(me, me.facing, DASH);
  me.cooldown = COOLDOWN.dash;
  emit({ type: 'dash', id: me.id });
}

/** The crowd walks round the ring, and throws cushions at its centre. */
function heckle(world: World, me: Wrestler, stick: Point, dash: boolean, emit: Emit) {
  push(me, stick, THRUST);
  if (!dash || me.cooldown > 0) return;
  const { x: vx, y: vy } = resize(me, -10);
  world.cushions.push({ id: me.id, x: me.x, y: me.y, vx, vy });
  me.cooldown = COOLDOWN.throw;
  emit({ type: 'throw', id: me.id });
}

function shove(me: Wrestler, by: Body, direction: Point, speed: number) {
  push(me, direction, speed);
  me.shovedBy = by.id;
  me.credit = 2 * SECOND;
}

function collide(a: Wrestler, b: Wrestler, emit: Emit) {
  const overlap = 2 * BODY - distance(a, b);
  if (overlap <= 0) return;
  const normal = resize(towards(a, b), 1);
  const closing = (a.vx - b.vx) * normal.x + (a.vy - b.vy) * normal.y;
  // The overlap acts as a spring, so that two who lean on each other do not sink in.
  const force = Math.max(closing * BOUNCE, closing > -2 ? overlap / 8 : 0);
  shove(a, b, normal, -force);
  shove(b, a, normal, force);
  if (force > 2) emit({ type: 'hit', x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, force });
}

function fight(world: World, emit: Emit) {
  // The ring shrinks to nothing, so every round ends.
  if (world.clock > 5 * SECOND) world.radius -= RING / (30 * SECOND);
  const standing = inRing(world);
  for (const [index, a] of standing.entries()) {
    for (const b of standing.slice(index + 1)) collide(a, b, emit);
  }
  world.cushions = world.cushions.filter((cushion) => {
    const target = standing.find((other) => distance(cushion, other) < BODY + CUSHION);
    if (!target) return length(cushion) < world.radius + 3 * BODY;
    shove(target, cushion, { x: cushion.vx, y: cushion.vy }, 0.5);
    emit({ type: 'hit', x: cushion.x, y: cushion.y, force: 5 });
    return false;
  });
  const fallen = standing.filter((me) => length(me) > world.radius);
  for (const me of fallen) {
    const { id, x, y, vx, vy } = me;
    const by = me.credit > 0 ? me.shovedBy : 0;
    if (by) award(world, by, POINTS.knockOut);
    Object.assign(me, { out: true, vx: 0, vy: 0, cooldown: COOLDOWN.throw });
    emit({ type: 'fall', id, by, x, y, vx, vy }, { confirmed: true });
  }
  for (const { id } of inRing(world)) award(world, id, fallen.length * POINTS.outlast);
}

function move(world: World) {
  for (const body of [...world.wrestlers, ...world.cushions]) {
    body.x += body.vx;
    body.y += body.vy;
  }
  for (const me of world.wrestlers) {
    me.vx *= GLIDE;
    me.vy *= GLIDE;
    me.cooldown = Math.max(0, me.cooldown - 1);
    me.credit = Math.max(0, me.credit - 1);
    if (me.out) Object.assign(me, resize(me, Math.min(length(me) + 6, world.radius + 2 * BODY)));
  }
}

export default defineGame({
  id: 'sumo-1',
  description: 'Shove your friends off a shrinking ring. Once you are out, throw cushions.',
  colours: { accent: '#ffb547', background: '#17121f' },
  view: './view.ts',
  seats: 8,
  minPlayers: 2,
  tickRate: SECOND,
  input: { x: axis(), y: axis(), dash: button() },
  options: { rounds: choice([1, 3, 5, 7], { default: 5 }) },
  events: eventsOf<Event>(),
  create,

  step(world, { players, options, random, emit, end }) {
    world.clock++;
    if (world.phase === 'ready') {
      const ids = players.map(({ id }) => id);
      if (ids.join() !== world.wrestlers.map(({ id }) => id).join()) {
        // Someone who was kept waiting for a rival gets the whole countdown.
        if (world.wrestlers.length < 2) world.clock = 1;
        const turn = random();
        world.wrestlers = ids.map((id, index) => enter(id, turn + index / ids.length, false));
      }
      if (ids.length < 2 && world.clock > 20 * SECOND) end();
      if (ids.length >= 2 && world.clock >= COUNTDOWN) {
        Object.assign(world, { phase: 'fight', clock: 0 });
      }
    } else if (world.phase === 'fight') {
      // A wrestler whose player has dropped stays in the ring, so reloading dodges no fall.
      for (const { id, input } of players) {
        const me = world.wrestlers.find((wrestler) => wrestler.id === id);
        if (!me) world.wrestlers.push(enter(id, random(), true));
        else if (me.out) heckle(world, me, input, input.dash, emit);
        else wrestle(me, input, input.dash, emit);
      }
      move(world);
      fight(world, emit);
      const [winner, rival] = inRing(world);
      if (rival) return;
      if (winner) award(world, winner.id, POINTS.round);
      Object.assign(world, { phase: 'result', clock: 0, cushions: [] });
    } else if (world.clock >= 3 * SECOND) {
      if (world.round === options.rounds) end();
      else Object.assign(world, create(), { round: world.round + 1, points: world.points });
    }
  },

  score: (world, id) => world.points[id] ?? 0,

  bot(world, id) {
    const me = world.wrestlers.find((wrestler) => wrestler.id === id);
    const rivals = inRing(world).filter((other) => other !== me);
    const [rival] = me ? rivals.sort((a, b) => distance(me, a) - distance(me, b)) : [];
    if (!me || !rival) return {};
    // It notices a chance only now and then, which leaves a person time to act first.
    const alert = world.clock > 2 * SECOND && (world.clock + 11 * id) % SECOND < 8;
    if (me.out) return { ...resize(rival, -1), dash: alert };
    const soon = ({ x, y, vx, vy }: Body, ticks: number) => ({
      x: x + vx * ticks,
      y: y + vy * ticks,
    });
    if (length(soon(me, 8)) > world.radius - BODY) return resize(soon(me, 8), -1);
    const aim = towards(soon(me, 4), soon(rival, 4));
    if (alert && me.cooldown === 0 && length(aim) < 5 * BODY) {
      return { ...resize(aim, 1), dash: true };
    }
    // Between dashes it circles, now one way and now the other.
    const sway = 2 * math.sin(world.clock / (20 + me.id) + rival.x / RING);
    return resize({ x: aim.x - sway * aim.y, y: aim.y + sway * aim.x }, 0.8);
  },
});
