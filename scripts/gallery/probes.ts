// Measurements of the picture, for the tests of the playfield.
import { Cell, COLUMNS, PIECE_WIDTH, ROWS } from '../../src/shooter/sim/expedition/cells.ts';
import { cellAtPoint } from '../../src/shooter/sim/expedition/terrain/terrain.ts';
import { copyWorld, EnemyShot, Key, PIXEL, Stage } from '../../src/shooter/sim/index.ts';
import { type CameraOptions, openCamera } from './camera.ts';
import { sectorNamed, stageFlight } from './flight.ts';

const SHOTS = [EnemyShot.bolt, EnemyShot.orb, EnemyShot.shell, EnemyShot.bomb];

/** The relative luminance of each pixel in a square about a point, as WCAG defines it. */
function luminances(context: CanvasRenderingContext2D, x: number, y: number, reach: number) {
  const { data } = context.getImageData(x - reach, y - reach, 2 * reach + 1, 2 * reach + 1);
  const linear = (byte: number) =>
    byte <= 10 ? byte / 3294 : ((byte / 255 + 0.055) / 1.055) ** 2.4;
  return Array.from({ length: data.length / 4 }, (_, at) => {
    const [red, green, blue] = [...data.subarray(4 * at, 4 * at + 3)].map(linear);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  });
}

const contrast = (a: number, b: number) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);

/** A flight that has a sector's last piece on the screen. */
function intoPiece(id: string) {
  const sector = sectorNamed(id);
  const flight = stageFlight(id, [2 * (sector.pieces.length - 1), 0]);
  const start = (sector.entrance?.length ?? 1) * PIECE_WIDTH;
  flight.skip(2000, () => flight.ctx.journey.scroll < start - 20 * flight.ctx.journey.scrolled);
  return flight;
}

/**
 * Covers a sector with hostile shots, over ships that fire with every upgrade. It gives the worst
 * contrast of a shot's core with its rim, and of the better of the two with what the shot hides.
 */
export async function contrastIn(id: string, options: CameraOptions) {
  const [camera, flight] = [await openCamera(options), intoPiece(id)];
  const { world, content } = flight.ctx;
  const upgrades = [...content.upgrades.keys()];
  for (const { outfit } of world.ships) {
    Object.assign(outfit, { build: { ...outfit.build, upgrades }, meters: upgrades.map(() => 0) });
  }
  for (let tick = 0; tick < 20; tick++) camera.watch(flight.frame(Key.fire));
  // As a spectator, who sees everyone's fire at full strength.
  const frame = { ...flight.frame(Key.fire), seat: 0 };
  const withShots = (enemyMissiles: typeof world.enemyMissiles) => ({
    ...frame,
    previous: { ...frame.previous, enemyMissiles: [] },
    next: { ...world, enemyMissiles },
  });
  const isOnCore = (x: number, y: number) =>
    frame.poses.some((pose) => Math.hypot(pose.x / PIXEL + 32 - x, pose.y / PIXEL + 15 - y) < 50);
  const places = Array.from({ length: 20 * 12 }, (_, n) => {
    return { x: 48 + 96 * (n % 20), y: 45 + 90 * Math.floor(n / 20) };
  }).filter(({ x, y }) => !isOnCore(x, y));
  const shots = places.map(({ x, y }, id) => {
    const box = { x: (x - 6) * PIXEL, y: (y - 6) * PIXEL, width: 12 * PIXEL, height: 12 * PIXEL };
    return {
      ...box,
      dx: -PIXEL,
      dy: 0,
      id,
      kind: SHOTS[(id + Math.floor(id / 20)) % 4],
      grazed: 0,
    };
  });
  const bare = await camera.shoot(withShots([]));
  const covered = await camera.shoot(withShots(shots));
  camera.close();
  const measures = places.map(({ x, y }, n) => {
    const [[core], [behind]] = [luminances(covered, x, y, 0), luminances(bare, x, y, 0)];
    const rim = Math.min(...luminances(covered, x, y, shots[n].kind === EnemyShot.shell ? 24 : 16));
    return [contrast(core, rim), Math.max(contrast(core, behind), contrast(rim, behind))];
  });
  const [within, against] = [0, 1].map((n) => Math.min(...measures.map((each) => each[n])));
  return { within, against };
}

/** The share of rock's cells, and of open ones, that are lit, before the test's `mendLink` and after. */
export async function lateLook(id: string) {
  const [camera, flight] = [await openCamera({}), intoPiece(id)];
  const frame = flight.frame();
  function lit(context: CanvasRenderingContext2D, kind: number, least: number): number {
    const offset = (flight.ctx.journey.scroll / PIXEL) % 60;
    const cells = Array.from({ length: (COLUMNS - 1) * ROWS }, (_, n) => {
      return [Math.round(Math.floor(n / ROWS) * 60 + 90 - offset), (n % ROWS) * 60 + 30];
    }).filter(([x, y]) => cellAtPoint(flight.ctx, x * PIXEL, y * PIXEL) === kind);
    return cells.filter(([x, y]) => luminances(context, x, y, 0)[0] > least).length / cells.length;
  }
  camera.watch(frame);
  const plain = camera.snap();
  await globalThis.mendLink();
  const painted = await camera.shoot(frame);
  camera.close();
  return {
    rock: lit(plain, Cell.rock, 0.1),
    open: lit(plain, Cell.open, 0.001),
    openLater: lit(painted, Cell.open, 0.001),
  };
}

/** Pictures a moment, flies on through a gate, and seeks back. It gives how far each picture is from the first. */
export async function seekBack(id: string, options: CameraOptions) {
  const [camera, flight] = [await openCamera({ ...options, reducedMotion: true }), intoPiece(id)];
  const { world, journey } = flight.ctx;
  async function picture(frame: ReturnType<typeof flight.frame>) {
    camera.watch({ ...frame, events: [] }, true);
    return (await camera.shoot(frame, 0.1)).getImageData(0, 0, 192, 108).data;
  }
  const early = { ...flight.frame(), next: copyWorld(world), confirmed: copyWorld(world) };
  const first = await picture(early);
  flight.skip(3000, () => journey.stage === Stage.flight);
  for (const part of world.enemies) part.health = 0;
  flight.skip(3000, () => journey.gates.length === 0);
  await picture(flight.frame());
  flight.skip(3000, () => journey.route.length === 1);
  // Long enough for the first sector's pictures to be thrown away.
  for (let tick = 0; tick < 150; tick++) camera.watch(flight.frame());
  const distance = (other: Uint8ClampedArray) =>
    first.reduce((sum, byte, at) => sum + Math.abs(byte - other[at]), 0) / first.length;
  const [onward, back] = [distance(await picture(flight.frame())), distance(await picture(early))];
  camera.close();
  return { onward, back };
}
