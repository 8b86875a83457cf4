// The rules of examples/sumo, on Colyseus's state. `drive` is also what a client predicts with.
import { type Body, Cushion, type Input, STEPS, type State, type Wrestler } from './schema.ts';

export const SECOND = 30;
const COUNTDOWN = 3 * SECOND;
const RING = 300;
const BODY = 28;
const CUSHION = 12;
const COOLDOWN = { dash: 1.5 * SECOND, throw: 3 * SECOND };
const POINTS = { outlast: 1, knockOut: 2, round: 3 };
const THRUST = 0.48;
const GLIDE = 0.95;
const DASH = 11;
const BOUNCE = 1.15;

type Point = { x: number; y: number };
export type Command = Pick<Input, 'x' | 'y' | 'dash'>;
export type Event =
  | { type: 'dash'; id: number }
  | ({ type: 'hit'; force: number } & Point)
  | ({ type: 'fall'; id: number; by: number } & Point);
type Emit = (event: Event) => void;

const length = ({ x, y }: Point) => Math.sqrt(x * x + y * y);
const towards = (from: Point, to: Point) => ({ x: to.x - from.x, y: to.y - from.y });
const distance = (from: Point, to: Point) => length(towards(from, to));
export const heading = (angle: number) => ({ x: Math.cos(angle), y: Math.sin(angle) });
const inRing = (state: State) => [...state.wrestlers.values()].filter(({ out }) => !out);

function resize({ x, y }: Point, size: number): Point {
  const old = length({ x, y });
  return old > 0 ? { x: (x * size) / old, y: (y * size) / old } : { x: size, y: 0 };
}

function push(body: Body, { x, y }: Point, speed: number) {
  body.vx += x * speed;
  body.vy += y * speed;
}

export function enter(me: Wrestler, turn: number, out: boolean) {
  const facing = 2 * Math.PI * turn;
  const at = resize(heading(facing), out ? -RING : -0.65 * RING);
  me.assign({ ...at, vx: 0, vy: 0, facing, out, cooldown: 0, credit: 0 });
}

/** Steers and moves one wrestler. True if they dashed, or threw. */
export function drive(me: Wrestler, input: Command, radius: number): boolean {
  const stick = { x: input.x / STEPS, y: input.y / STEPS };
  const tilt = Math.min(1, length(stick));
  if (tilt > 0 && !me.out) me.facing = Math.atan2(stick.y, stick.x);
  push(me, me.out ? stick : resize(stick, tilt), THRUST);
  const acts = input.dash && me.cooldown === 0;
  if (acts && !me.out) push(me, heading(me.facing), DASH);
  if (acts) me.cooldown = me.out ? COOLDOWN.throw : COOLDOWN.dash;
  me.x += me.vx;
  me.y += me.vy;
  me.vx *= GLIDE;
  me.vy *= GLIDE;
  me.cooldown = Math.max(0, me.cooldown - 1);
  if (me.out) Object.assign(me, resize(me, Math.min(length(me) + 6, radius + 2 * BODY)));
  return acts;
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
  const force = Math.max(closing * BOUNCE, closing > -2 ? overlap / 8 : 0);
  shove(a, b, normal, -force);
  shove(b, a, normal, force);
  if (force > 2) emit({ type: 'hit', x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, force });
}

function fight(state: State, emit: Emit) {
  if (state.clock > 5 * SECOND) state.radius -= RING / (30 * SECOND);
  const standing = inRing(state);
  for (const [index, a] of standing.entries()) {
    a.credit = Math.max(0, a.credit - 1);
    for (const b of standing.slice(index + 1)) collide(a, b, emit);
  }
  for (const cushion of [...state.cushions]) {
    cushion.x += cushion.vx;
    cushion.y += cushion.vy;
    const target = standing.find((other) => distance(cushion, other) < BODY + CUSHION);
    if (!target && length(cushion) < state.radius + 3 * BODY) continue;
    state.cushions.splice(state.cushions.indexOf(cushion), 1);
    if (!target) continue;
    shove(target, cushion, { x: cushion.vx, y: cushion.vy }, 0.5);
    emit({ type: 'hit', x: cushion.x, y: cushion.y, force: 5 });
  }
  const fallen = standing.filter((me) => length(me) > state.radius);
  for (const me of fallen) {
    const by = [...state.wrestlers.values()].find(({ id }) => me.credit > 0 && id === me.shovedBy);
    if (by) by.points += POINTS.knockOut;
    me.assign({ out: true, vx: 0, vy: 0, cooldown: COOLDOWN.throw });
    emit({ type: 'fall', id: me.id, by: by?.id ?? 0, x: me.x, y: me.y });
  }
  for (const me of inRing(state)) me.points += fallen.length * POINTS.outlast;
}

export function startRound(state: State, round: number) {
  state.assign({ round, phase: 'ready', clock: 0, radius: RING });
  const turn = Math.random();
  for (const [index, me] of [...state.wrestlers.values()].entries()) {
    enter(me, turn + index / state.wrestlers.size, false);
    if (round === 1) me.points = 0;
  }
}

export function step(state: State, inputs: [Wrestler, Command][], emit: Emit) {
  if (state.phase !== 'lobby') state.clock++;
  if (state.phase === 'ready' && state.clock >= COUNTDOWN) {
    state.assign({ phase: 'fight', clock: 0 });
  } else if (state.phase === 'fight') {
    for (const [me, input] of inputs) {
      if (!drive(me, input, state.radius) || !me.out) continue;
      const { x: vx, y: vy } = resize(me, -10);
      state.cushions.push(new Cushion({ id: me.id, x: me.x, y: me.y, vx, vy }));
    }
    fight(state, emit);
    const [winner, rival] = inRing(state);
    if (rival) return;
    if (winner) winner.points += POINTS.round;
    state.assign({ phase: 'result', clock: 0 }).cushions.clear();
  } else if (state.phase === 'result' && state.clock >= 3 * SECOND) {
    if (state.round === state.rounds || state.wrestlers.size < 2) state.phase = 'lobby';
    else startRound(state, state.round + 1);
  }
}

export function bot(state: State, me: Wrestler): Command {
  const rivals = inRing(state).filter((other) => other !== me);
  const [rival] = rivals.sort((a, b) => distance(me, a) - distance(me, b));
  if (!rival) return { x: 0, y: 0, dash: false };
  const alert = state.clock > 2 * SECOND && (state.clock + 11 * me.id) % SECOND < 8;
  if (me.out) return { ...resize(rival, -STEPS), dash: alert };
  const soon = ({ x, y, vx, vy }: Body, ticks: number) => ({
    x: x + vx * ticks,
    y: y + vy * ticks,
  });
  if (length(soon(me, 8)) > state.radius - BODY) {
    return { ...resize(soon(me, 8), -STEPS), dash: false };
  }
  const aim = towards(soon(me, 4), soon(rival, 4));
  if (alert && me.cooldown === 0 && length(aim) < 5 * BODY) {
    return { ...resize(aim, STEPS), dash: true };
  }
  const sway = 2 * Math.sin(state.clock / (20 + me.id) + rival.x / RING);
  const circling = resize({ x: aim.x - sway * aim.y, y: aim.y + sway * aim.x }, 0.8 * STEPS);
  return { ...circling, dash: false };
}
