// The gallery's page: each set of pictures of a sector.
import { PIECE_WIDTH } from '../../src/shooter/sim/expedition/cells.ts';
import { partsOf, planOf } from '../../src/shooter/sim/expedition/creatures/boss.ts';
import { destroyCreature } from '../../src/shooter/sim/expedition/crew/attacks.ts';
import { entranceOf } from '../../src/shooter/sim/expedition/terrain/terrain.ts';
import { Key, Stage } from '../../src/shooter/sim/index.ts';
import { blankCanvas, type CameraOptions, openCamera } from './camera.ts';
import { creatureSheet, creaturesOf } from './creatures.ts';
import { CHARGE_TICKS, stageCrew } from './crew.ts';
import { sectorNamed, stageFlight } from './flight.ts';
import * as probes from './probes.ts';

interface Options extends CameraOptions {
  readonly piece?: readonly string[];
  readonly flipped?: boolean;
}

type Camera = Awaited<ReturnType<typeof openCamera>>;
type Flight = ReturnType<typeof stageFlight>;
type Shot = { name: string; context: CanvasRenderingContext2D; notes?: string[] };

/** The ticks before a picture that are drawn too, so that it has shots and sparks in it. */
const RUN_UP = 8;
const THIRD = 1 / 3;

function take(camera: Camera, flight: Flight, scale = 1, ticks = RUN_UP, keys: number = Key.fire) {
  let frame = flight.frame(keys);
  // A boss's death follows on from the picture before, which has the boss in it.
  camera.watch(frame, !frame.events.some(({ type }) => type === 'bossKilled'));
  for (let tick = 1; tick < ticks; tick++) {
    frame = flight.frame(keys);
    camera.watch(frame);
  }
  return camera.shoot(frame, scale);
}

function contactSheet(name: string, shots: readonly Shot[], across: number): Shot {
  const { width, height } = shots[0].context.canvas;
  const context = blankCanvas(
    across * (width + 4),
    Math.ceil(shots.length / across) * (height + 4),
  );
  context.font = '18px sans-serif';
  context.fillStyle = '#ffff80';
  for (const [place, shot] of shots.entries()) {
    const [x, y] = [(place % across) * (width + 4), Math.floor(place / across) * (height + 4)];
    context.drawImage(shot.context.canvas, x, y);
    context.fillText(shot.name, x + 8, y + 22);
  }
  return { name, context };
}

async function pieces(id: string, camera: Camera, { piece: names, flipped }: Options) {
  const sector = sectorNamed(id);
  const all = sector.pieces.map(({ name }) => name);
  const shown = all.filter((name) => names?.includes(name) ?? true);
  if (shown.length < (names?.length ?? 0)) throw new Error(`The pieces of ${id} are ${all}.`);
  const picked = shown.map((name) => all.indexOf(name));
  const flight = stageFlight(
    id,
    picked.map((n) => 2 * n + Number(!!flipped && !sector.pieces[n].upright)),
  );
  const { journey } = flight.ctx;
  const shots: Shot[] = [];
  for (const [place, name] of shown.entries()) {
    const start = (entranceOf(sector).length + place) * PIECE_WIDTH;
    // Just past its start, where the first kind of door is shut and the first kind of vent burns.
    flight.skip(5000, () => journey.scroll < start);
    shots.push({ name, context: await take(camera, flight, names ? 1 : THIRD) });
  }
  if (names) return shots;
  return [contactSheet('pieces', shots, 3)];
}

function reachBoss(id: string, flight = stageFlight(id, [])): Flight {
  flight.skip(5000, () => flight.ctx.journey.stage === Stage.flight);
  flight.skip(100);
  return flight;
}

/** Takes off what can be hurt, and the vital parts last. What is left is half spent. */
function strip({ ctx }: Flight): void {
  const open = partsOf(ctx).filter(({ brain }) => !brain.armoured);
  const lesser = open.filter((part) => !planOf(ctx, part).vital);
  const vital = partsOf(ctx).filter((part) => planOf(ctx, part).vital);
  const doomed = lesser.length > 0 ? lesser : vital.length > open.length ? open : [];
  for (const part of doomed) destroyCreature(ctx, part);
  for (const part of partsOf(ctx))
    if (!part.brain.armoured) part.health = Math.ceil(part.health * 0.75);
}

function slay({ ctx }: Flight): void {
  for (const part of partsOf(ctx)) if (planOf(ctx, part).vital) destroyCreature(ctx, part);
}

async function boss(id: string, camera: Camera) {
  const flight = reachBoss(id);
  const { journey } = flight.ctx;
  const whole = { name: 'boss', context: await take(camera, flight) };
  const shots: Shot[] = [];
  for (const name of ['attacking', 'stripped once', 'twice', 'three times', 'four times']) {
    if (shots.length > 0) strip(flight);
    flight.skip(30);
    const wanted = shots.length % 2 === 0;
    flight.skip(110, () => !journey.rays.some(({ live }) => live === wanted));
    shots.push({ name, context: await take(camera, flight, 0.5) });
  }
  slay(flight);
  shots.push({ name: 'dying', context: await take(camera, flight, 0.5, 32, 0) });
  return [whole, contactSheet('boss-fight', shots, 2)];
}

async function gates(id: string, camera: Camera) {
  const flight = reachBoss(id);
  const { world, journey, content } = flight.ctx;
  // The finale ends a lap only if it comes last in one.
  const isFinale = content.sectors.at(-1).id === id;
  if (isFinale) journey.route = new Array(content.lapLength).fill(journey.route[0]);
  slay(flight);
  flight.skip(400, () => journey.gates.length === 0);
  flight.skip(30);
  world.ships[1].outfit.vote = 1;
  const shots = [{ name: 'gates', context: await take(camera, flight, 1, 20, 0) }];
  flight.skip(400, () => journey.stage !== Stage.warp);
  return [...shots, { name: 'warp', context: await take(camera, flight, 0.5, 20, 0) }];
}

async function crew(id: string, camera: Camera) {
  const flight = reachBoss(id, stageCrew(id));
  // Until just after a beam has been let go.
  flight.skip(CHARGE_TICKS, () => flight.ctx.world.tick % CHARGE_TICKS !== 2);
  const shots: Shot[] = [];
  while (shots.length < 8) {
    shots.push({
      name: `crew-${shots.length + 1}`,
      context: await take(camera, flight, 1, CHARGE_TICKS),
    });
  }
  return shots;
}

const creatures = async (id: string) => [{ name: 'creatures', ...(await creatureSheet(id)) }];

const SETS = { pieces, boss, gates, crew, creatures };
let camera: Camera | undefined;

Object.assign(globalThis, {
  gallery: {
    async shoot(set: keyof typeof SETS, id: string, options: Options) {
      camera ??= await openCamera(options);
      return (await SETS[set](id, camera, options)).map(({ name, context, notes }: Shot) => {
        return { name, notes, data: context.canvas.toDataURL() };
      });
    },
    // For the tests of the playfield.
    faultsIn: async (id: string) => (await creaturesOf(id)).flatMap(({ fault }) => fault ?? []),
    ...probes,
  },
});
