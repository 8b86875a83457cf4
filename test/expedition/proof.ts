// Searches for keys that take the slowest ship through a screen of terrain, with the game's own moves.
//
// Every screen is entered and left at one place: level with the middle of the seam, as that passes
// the middle of the field. The route stays within the piece and its seams, so it holds beside any
// neighbours, and routes join into one for any sector that a seed can make.
import {
  CELL,
  Cell,
  COLUMNS,
  isHarmful,
  PIECE_WIDTH,
  ROWS,
} from '../../src/shooter/sim/expedition/cells.ts';
import { moveShip } from '../../src/shooter/sim/expedition/crew/flying.ts';
import { loadoutOf } from '../../src/shooter/sim/expedition/loadout.ts';
import { expeditionRuleset } from '../../src/shooter/sim/expedition/systems.ts';
import { OPEN_SPACE } from '../../src/shooter/sim/expedition/terrain/piece.ts';
import { drawnCell, overlaps, pieceAt } from '../../src/shooter/sim/expedition/terrain/terrain.ts';
import { breakWalls } from '../../src/shooter/sim/expedition/terrain/walls.ts';
import {
  centreX,
  centreY,
  createWorld,
  FIELD,
  Key,
  PIXEL,
  RULESETS,
  step,
  travel,
} from '../../src/shooter/sim/index.ts';
import { EXPEDITION_1 } from '../../src/shooter/sim/rulesets/expedition/index.ts';

const { content } = EXPEDITION_1;
const rulesFor = (hull, upgrades) => loadoutOf(EXPEDITION_1, content, { hull, upgrades }).rules;

/** Each hull, with every upgrade that slows it or makes it larger. */
const CLUMSIEST = content.hulls.map((_, hull) => {
  const plain = rulesFor(hull, []);
  const drawbacks = [...content.upgrades.keys()].filter((upgrade) => {
    const { ship, core } = rulesFor(hull, [upgrade]);
    return ship.speed < plain.ship.speed || core > plain.core;
  });
  return rulesFor(hull, drawbacks);
});
const least = (of) => Math.min(...CLUMSIEST.map(of));
const SPEED = Math.min(
  330,
  least(({ ship }) => ship.speed),
);
const CORE = Math.max(...CLUMSIEST.map(({ core }) => core));
const POD = {
  width: least(({ force }) => force.width),
  height: least(({ force }) => force.height),
};

/** A match of one slow ship in a sector with no creatures, one tick in. */
export function emptied(sector, speedPercent, seed = 1) {
  const bare = (pieces) => pieces?.map((piece) => ({ ...piece, placements: [] }));
  const empty = { ...sector, entrance: bare(sector.entrance), pieces: bare(sector.pieces) };
  const tune = (rules) => ({
    ...rules,
    core: CORE,
    ship: { ...rules.ship, speed: SPEED },
    force: { ...rules.force, ...POD },
  });
  const hulls = [{ id: 'slowest', gun: 0, tune }];
  const rules = expeditionRuleset(
    { ...EXPEDITION_1, id: 'proof' },
    { ...content, sectors: [empty], hulls },
  );
  RULESETS.set(rules.id, rules);
  const world = createWorld({ ruleset: rules.id, seed, speedPercent });
  step(world, [{ type: 'join', seat: 1, run: 0, skin: 1 }]);
  world.ships[0].shield = 0;
  return {
    world,
    journey: world.journey,
    content: rules.content,
    rules: tune(rules),
    time: speedPercent,
    events: [],
  };
}

const PLACE = { x: FIELD.width / 2, y: FIELD.height / 2 };
const SEAM_REACH = 2 * CELL;
/** The search tells places apart by squares of this size, and holds keys for about as far. */
const SQUARE = 30 * PIXEL;
const ACROSS = (PIECE_WIDTH + 2 * SEAM_REACH) / SQUARE;
const DOWN = FIELD.height / SQUARE;
const MOVES = [Key.left, Key.right, 0].flatMap((across) => [
  across | Key.up,
  across | Key.down,
  across,
]);

/** `x` is from the piece's left edge. */
const squareAt = (x, y) => Math.floor((x + SEAM_REACH) / SQUARE) * DOWN + Math.floor(y / SQUARE);

/** How many squares each square is from the exit, round whatever never opens. It only guides the search. */
function distancesToExit(ctx, screen) {
  const distances = new Int16Array(ACROSS * DOWN).fill(-1);
  const queue = [squareAt(PIECE_WIDTH, PLACE.y)];
  distances[queue[0]] = 0;
  for (const from of queue) {
    for (const to of [from - DOWN, from + DOWN, from - 1, from + 1]) {
      if (distances[to] !== -1 || Math.abs((to % DOWN) - (from % DOWN)) > 1) continue;
      const column = Math.floor((Math.floor(to / DOWN) * SQUARE - SEAM_REACH) / CELL);
      const row = Math.floor(((to % DOWN) * ROWS) / DOWN);
      const cell = drawnCell(ctx, Math.max(0, screen * COLUMNS + column), row);
      if (cell >= Cell.locked || cell === Cell.lava) continue;
      distances[to] = distances[from] + 1;
      queue.push(to);
    }
  }
  return distances;
}

/** One tick, as `step` plays it for a ship whose pod is on its nose. False if the ship is hurt. */
function advance(ctx, ship) {
  const { journey } = ctx;
  journey.scroll += journey.scrolled;
  if (!moveShip(ctx, ship)) return false;
  const [x, y] = [centreX(ship), centreY(ship)];
  const core = { x: x - (CORE >> 1), y: y - (CORE >> 1), width: CORE, height: CORE };
  if (overlaps(ctx, core, isHarmful)) return false;
  // Every hull has the pod, so digging with it alone proves a way whatever the gun.
  const pod = {
    x: ship.x + ship.width,
    y: y - (POD.height >> 1),
    width: POD.width,
    height: POD.height,
  };
  if (overlaps(ctx, pod, (cell) => cell === Cell.breakable)) {
    journey.broken = [...journey.broken];
    breakWalls({ ...ctx, events: [] }, pod);
  }
  return true;
}

function isInBounds({ journey }, ship, screen) {
  const left = ship.x + journey.scroll - screen * PIECE_WIDTH;
  const right = left + ship.width;
  if (left >= 0 && right <= PIECE_WIDTH) return true;
  const isLevel = Math.abs(centreY(ship) - PLACE.y) <= SEAM_REACH - ship.height / 2;
  return isLevel && left >= -SEAM_REACH && right <= PIECE_WIDTH + SEAM_REACH;
}

/** The keys for each tick, from where the match's ship is to the screen's exit. It throws if there are none. */
export function findRoute(match, screen) {
  const ctx = { ...match, journey: { ...match.journey } };
  const { journey } = ctx;
  const ship = { ...match.world.ships[0], pressed: 0 };
  const ticksAMove = Math.ceil(SQUARE / travel(SPEED, ctx.time));
  const end = (screen + 1) * PIECE_WIDTH - PLACE.x;
  const distances = distancesToExit(ctx, screen);
  const seen = new Set();
  // Best first: a stack of places for each cost.
  const open = [
    [{ x: ship.x, y: ship.y, scroll: journey.scroll, broken: journey.broken, route: null }],
  ];
  let furthest = 0;
  for (let cheapest = 0; cheapest < open.length; ) {
    const from = open[cheapest]?.pop();
    if (!from) cheapest++;
    for (const keys of from ? MOVES : []) {
      ship.x = from.x;
      ship.y = from.y;
      ship.keys = keys;
      journey.scroll = from.scroll;
      journey.broken = from.broken;
      let [ticks, isSafe] = [0, true];
      for (; isSafe && ticks < ticksAMove && journey.scroll < end; ticks++) {
        isSafe = advance(ctx, ship) && isInBounds(ctx, ship, screen);
      }
      if (!isSafe) continue;
      const { scroll, broken } = journey;
      const route = { keys, ticks, before: from.route };
      const [x, y] = [centreX(ship), centreY(ship)];
      const along = x + scroll - screen * PIECE_WIDTH;
      furthest = Math.max(furthest, along);
      if (scroll >= end) {
        if (Math.abs(x - PLACE.x) <= SQUARE && Math.abs(y - PLACE.y) <= SQUARE)
          return keysOf(route);
        continue;
      }
      const square = squareAt(along, y);
      const state = Math.floor(scroll / journey.scrolled) * ACROSS * DOWN + square;
      if (seen.has(state)) continue;
      seen.add(state);
      const wait = (end - scroll) / SQUARE;
      const way = distances[square] < 0 ? 4 * ACROSS : distances[square];
      const cost = Math.round(4 * (wait + Math.max(way, wait)) + Math.abs(x - PLACE.x) / SQUARE);
      open[cost] ??= [];
      open[cost].push({ x: ship.x, y: ship.y, scroll, broken, route });
      cheapest = Math.min(cheapest, cost);
    }
  }
  const column = Math.min(COLUMNS - 1, Math.floor(furthest / CELL));
  const problem =
    column === COLUMNS - 1
      ? 'cannot be back at the middle of the seam in time, after'
      : 'gets no further than';
  throw new Error(
    `In "${pieceAt(ctx, screen).name}" at ${ctx.time}% speed, the slowest ship ${problem} column ${column}`,
  );
}

function keysOf(route) {
  const keys = [];
  for (let move = route; move; move = move.before) keys.push(...Array(move.ticks).fill(move.keys));
  return keys.reverse();
}

/** The keys from one seam of a piece to the other, with its locked doors shut. */
export function provePiece(sector, piece, { flipped = false, speedPercent = 100 } = {}) {
  const name = flipped ? `${piece.name}, upside down` : piece.name;
  const alone = { entrance: undefined, pieces: [{ ...piece, name }], length: 1, arena: OPEN_SPACE };
  const match = emptied({ ...sector, ...alone }, speedPercent);
  const [ship] = match.world.ships;
  Object.assign(match.journey, { pieces: [Number(flipped)], scroll: PIECE_WIDTH - PLACE.x });
  Object.assign(ship, { x: PLACE.x - ship.width / 2, y: PLACE.y - ship.height / 2 });
  return findRoute(match, 1);
}
