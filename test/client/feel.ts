import { type GameEvent, Key, PIXEL, TICK_MS } from '../../src/shooter/sim/index.ts';
import { createRig } from '../sim/rig.ts';
import { FRAME_MS, flySortie, type Route, type Sortie } from './sortie.ts';

/** A screen and the room may place one event this many ticks apart. */
const NEAR_TICKS = 8;
/** The last second of a sortie is left out: the screens and the room have not both played it. */
const TAIL_TICKS = 20;
/** A late input leaves the screen wrong until the room's word on it has come back. */
const LATE_SHADOW_TICKS = 10;

export interface Share {
  count: number;
  of: number;
}

const share = <T>(all: T[], test: (each: T) => boolean): Share => ({
  count: all.filter(test).length,
  of: all.length,
});

export const percent = ({ count, of }: Share) => (100 * count) / of;

export const percentile = (samples: number[], rank: number) =>
  samples.toSorted((a, b) => a - b)[Math.ceil((rank / 100) * samples.length) - 1];

const name = (event: GameEvent) =>
  event.type === 'enemyKilled'
    ? `${event.type} ${event.id}`
    : `${event.type} ${event.id ?? event.seat} ${event.causeId}`;

/** Gives the entries of `log` that tell of the same event at about the same tick. */
function finder(log) {
  const byName = new Map();
  for (const entry of log) {
    byName.set(name(entry.event), [...(byName.get(name(entry.event)) ?? []), entry]);
  }
  return ({ event, tick }) =>
    (byName.get(name(event)) ?? []).filter((entry) => Math.abs(entry.tick - tick) <= NEAR_TICKS);
}

/** Sets one pilot's screen against what the room played. */
function compare({ route, room }: Sortie, { seat, screen, client }) {
  const judged = (log) =>
    log.filter(({ event }) => /enemyKilled|enemyHit|shipDamaged/.test(event.type));
  const settled = ({ tick }) => tick < room.playedAt.length - TAIL_TICKS;
  const [played, shown] = [judged(room.events), judged(screen.shown)];
  const [inRoom, onScreen] = [finder(played), finder(shown)];
  const afterLateInput = ({ tick }) =>
    room.inputs.some(
      ({ late, stamped }) => late && tick >= stamped && tick <= stamped + LATE_SHADOW_TICKS,
    );
  const ownHit = ({ event }) => event.type !== 'enemyKilled' && event.seat === seat;
  const roomHits = played.filter((hit) => settled(hit) && ownHit(hit));
  const shownHits = shown.filter((hit) => settled(hit) && ownHit(hit));
  const deaths = played.filter(({ event }) => event.type === 'enemyKilled');
  const diedAt = (id) => deaths.find(({ event }) => event.id === id)?.tick ?? Infinity;
  const foreseen = (hit) => onScreen(hit).some(({ confirmed }) => confirmed < hit.tick);
  return {
    leads: screen.frames
      .filter(({ tick, held }) => !held && room.playedAt[tick])
      .map(({ at, tick, alpha }) => room.playedAt[tick] + alpha * TICK_MS - at - route.delay),
    held: screen.frames.map(({ held }) => held),
    strides: screen.strides,
    offsets: screen.frames.flatMap(({ tick, alpha, teammates }) =>
      teammates.flatMap(({ seat, x, y }) => {
        const ship = room.ships[Math.round(tick + alpha)]?.find((ship) => ship.seat === seat);
        return ship ? [Math.hypot(x - ship.x, y - ship.y) / PIXEL] : [];
      }),
    ),
    desyncs: client.stats.desyncs,
    kills: shown
      .filter((kill) => settled(kill) && kill.event.type === 'enemyKilled')
      .filter(({ event, confirmed }) => diedAt(event.id) > confirmed)
      .map(({ event, tick }) => screen.risen.has(event.id) || diedAt(event.id) > tick + NEAR_TICKS),
    hurts: roomHits.filter(({ event }) => event.type === 'shipDamaged').map(foreseen),
    agreed: [
      ...roomHits.filter((hit) => !afterLateInput(hit)).map(foreseen),
      ...shownHits.filter((hit) => !afterLateInput(hit) && !inRoom(hit).length).map(() => false),
    ],
  };
}

/** Flies a match for each seed, and pools what every pilot saw. docs/contributors/network.md defines the figures. */
export async function measureFeel(route: Route, pilots: number, seeds: number[], seconds: number) {
  const sorties: Sortie[] = [];
  for (const seed of seeds) sorties.push(await flySortie(route, pilots, seed, seconds));
  const views = sorties.flatMap((sortie) => sortie.crew.map((pilot) => compare(sortie, pilot)));
  const pooled = (field) => views.flatMap((view) => view[field]);
  const inputs = sorties.flatMap(({ room }) => room.inputs);
  return {
    minutes: sorties.reduce((sum, { room }) => sum + room.playedAt.length * TICK_MS, 0) / 60_000,
    late: share(inputs, ({ late }) => late),
    leads: pooled('leads'),
    held: share(pooled('held'), (held) => held),
    strides: pooled('strides'),
    undone: share(pooled('kills'), (undone) => undone),
    offsets: pooled('offsets'),
    unpredicted: share(pooled('hurts'), (foreseen) => !foreseen),
    disputed: share(pooled('agreed'), (agreed) => !agreed),
    desyncs: pooled('desyncs').reduce((sum, count) => sum + count),
  };
}

/** Presses keys from rest at random moments, and counts the frames until each shows. */
export async function measureResponse(route: Route, seeds: number[], pressesEach: number) {
  const ship: number[] = [];
  const shot: number[] = [];
  for (const seed of seeds) {
    const { fly, clock, random } = createRig({ seed, options: { mode: route.mode ?? 'classic' } });
    const [{ client }] = await fly(1, route);
    let drawn = { count: 0, y: 0, missiles: [], alive: false };
    const draw = () => {
      const { poses, next } = client.frame();
      const missiles = next.missiles.map(({ id }) => id);
      drawn = {
        count: drawn.count + 1,
        y: poses[0]?.y,
        missiles,
        alive: next.ships[0]?.health > 0,
      };
      clock.later(FRAME_MS, draw);
    };
    draw();
    async function press(keys: number, shows: (before) => boolean) {
      // This pilot does not dodge, and a wreck answers no key.
      do await clock.run(500 + random() * TICK_MS);
      while (!drawn.alive);
      const before = drawn;
      client.setKeys(keys);
      await clock.until(() => shows(before), 2000);
      client.setKeys(0);
      return drawn.count - before.count;
    }
    for (let turn = 0; turn < pressesEach; turn++) {
      const [key, way] = turn % 2 ? [Key.up, -1] : [Key.down, 1];
      ship.push(await press(key, ({ y }) => (drawn.y - y) * way >= PIXEL));
      shot.push(
        await press(Key.fire, ({ missiles }) =>
          drawn.missiles.some((id) => !missiles.includes(id)),
        ),
      );
    }
  }
  return { ship, shot };
}
