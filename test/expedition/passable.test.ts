// One sector: npx vitest run test/expedition/passable.test.ts -t outpost
import { describe, expect, it } from 'vitest';
import { MAX_SPEED_PERCENT, MIN_SPEED_PERCENT } from '../../src/kit/api/rooms.ts';
import {
  CELL,
  Cell,
  COLUMNS,
  isHarmful,
  isSolid,
  PIECE_WIDTH,
  ROWS,
} from '../../src/shooter/sim/expedition/cells.ts';
import { piece as draw } from '../../src/shooter/sim/expedition/terrain/piece.ts';
import {
  arenaScreen,
  columnAt,
  entranceOf,
  isOnWay,
  overlaps,
  pieceAt,
  rowAt,
  screenOf,
} from '../../src/shooter/sim/expedition/terrain/terrain.ts';
import { findRoom } from '../../src/shooter/sim/expedition/terrain/walls.ts';
import { centreX, centreY, FIELD, step } from '../../src/shooter/sim/index.ts';
import { EXPEDITION_1 } from '../../src/shooter/sim/rulesets/expedition/index.ts';
import { emptied, findRoute, provePiece } from './proof.ts';

const { content } = EXPEDITION_1;
const SECTORS = [...new Set(content.sectors)];
const SPEEDS = [100, MIN_SPEED_PERCENT, MAX_SPEED_PERCENT];

const cellOf = ({ cells }, column, row) =>
  row < 0 || row >= ROWS ? Cell.open : cells[column * ROWS + row];
const placeIn = ({ name }, column, row) => `"${name}", column ${column}, row ${row}`;

/** The places in these pieces of which `test` holds. */
const cellsWhere = (pieces, test) =>
  pieces.flatMap((piece) =>
    [...piece.cells].flatMap((cell, index) => {
      const [column, row] = [Math.floor(index / ROWS), index % ROWS];
      return test(cell, column, row, piece) ? [placeIn(piece, column, row)] : [];
    }),
  );

const markersWhere = (pieces, test) =>
  pieces.flatMap((piece) =>
    piece.placements
      .filter((marker) =>
        test(marker, (down, across = 0) =>
          cellOf(piece, marker.column + across, marker.row + down),
        ),
      )
      .map(({ species, column, row }) => `${species.id} in ${placeIn(piece, column, row)}`),
  );

const isUnsafe = (cell) => isSolid(cell) || isHarmful(cell);
const repeated = (names) => names.filter((name, index) => names.indexOf(name) !== index);

describe.each(SECTORS.map((sector) => [sector.id, sector]))('%s', (_, sector) => {
  const pieces = [...entranceOf(sector), ...sector.pieces];

  it.each(pieces.map((piece) => [piece.name, piece]))(
    'the slowest ship gets through %s',
    (_, piece) => {
      for (const flipped of piece.upright ? [false] : [false, true]) {
        for (const speedPercent of SPEEDS) {
          expect(() => provePiece(sector, piece, { flipped, speedPercent })).not.toThrow();
        }
      }
    },
  );

  it.each(SPEEDS)(
    'is flown unhurt from end to end in a real match at %i percent speed',
    (speed) => {
      const match = emptied(sector, speed, speed);
      const { world, journey } = match;
      for (let screen = 0; screen < arenaScreen(match); screen++) {
        for (const keys of findRoute(match, screen)) step(world, [{ type: 'keys', seat: 1, keys }]);
        expect(world.ships[0].outfit.feats.damageTaken, `screen ${screen}`).toBe(0);
      }
      expect(columnAt(match, world.ships[0].x + CELL * 2)).toBeGreaterThan(
        arenaScreen(match) * COLUMNS,
      );
      expect(journey.pieces).toHaveLength(sector.length);
    },
  );

  it('has open seams', () => {
    const isSeam = (column, row) => (column < 2 || column >= COLUMNS - 2) && row >= 7 && row <= 10;
    expect(
      cellsWhere(pieces, (cell, column, row) => isSeam(column, row) && isUnsafe(cell)),
    ).toEqual([]);
  });

  it('starts with a screen that has no walls, since ships warp in anywhere', () => {
    expect(cellsWhere(pieces.slice(0, 1), isUnsafe)).toEqual([]);
  });

  it('has an arena that is the same in every column, with rows 3 to 14 open', () => {
    const isWrong = (cell, _, row, arena) =>
      cell !== cellOf(arena, 0, row) || (row >= 3 && row <= 14 && isUnsafe(cell));
    expect(cellsWhere([sector.arena], isWrong)).toEqual([]);
  });

  it('has a floor or a ceiling for each grounded creature', () => {
    const floats = ({ species }, cell) =>
      species.grounded && !isSolid(cell(1)) && !isSolid(cell(-1));
    expect(markersWhere(pieces, floats)).toEqual([]);
  });

  it('has no creature sealed in rock', () => {
    const isSealed = ({ behind }, cell) =>
      !behind && [cell(1), cell(-1), cell(0, 1), cell(0, -1)].every((each) => each === Cell.rock);
    expect(markersWhere(pieces, isSealed)).toEqual([]);
  });

  it('names each piece differently, and has enough to pick from', () => {
    expect(repeated(sector.pieces.map(({ name }) => name))).toEqual([]);
    expect(sector.pieces.length).toBeGreaterThanOrEqual(2 * sector.length);
  });

  it('has room for a returning ship at every moment', () => {
    const match = emptied({ ...sector, length: sector.pieces.length }, 100);
    const { journey, world } = match;
    const { width, height } = world.ships[0];
    const lost = [];
    for (
      journey.scroll = 0;
      journey.scroll < arenaScreen(match) * PIECE_WIDTH;
      journey.scroll += 2.5 * CELL
    ) {
      const corner =
        journey.scroll % (2 * CELL) < CELL
          ? { x: 0, y: 0 }
          : { x: FIELD.width - width, y: FIELD.height - height };
      const box = { width, height, ...findRoom(match, { ...corner, width, height }) };
      const [column, row] = [columnAt(match, centreX(box)), rowAt(centreY(box))];
      if (overlaps(match, box, isUnsafe) || !isOnWay(match, column, row))
        lost.push(placeIn(pieceAt(match, screenOf(column)), column % COLUMNS, row));
    }
    expect(lost).toEqual([]);
  });
});

it('gives each sector, species, hull and upgrade an id of its own', () => {
  for (const table of [SECTORS, content.species, content.hulls, content.upgrades]) {
    expect(repeated(table.map(({ id }) => id))).toEqual([]);
  }
});

describe('the proof', () => {
  const sector = { ...SECTORS[0], speed: 200 };
  /** `columns` are drawn as lines, top first, from column 3 on. */
  function planted(...columns) {
    const lines = Array.from({ length: ROWS }, (_, row) =>
      `...${columns.map((column) => column[row]).join('')}`.padEnd(COLUMNS, '.'),
    );
    return draw('planted', { legend: {}, intensity: 0 }, lines.join('\n'));
  }
  const wall = (symbol) => symbol.repeat(ROWS);
  const [highGap, lowGap] = ['.'.padEnd(ROWS, '#'), '.'.padStart(ROWS, '#')];

  it.each([
    ['rock', [wall('#')]],
    ['a locked door', [wall('L')]],
    ['lava', [wall('~')]],
  ])('rejects a wall of %s, and names the piece and the column', (_, columns) => {
    expect(() => provePiece(sector, planted(...columns), { speedPercent: 200 })).toThrow(
      /"planted".* column [23]$/,
    );
  });

  it('rejects a bend that is open, but too sharp for the scroll', () => {
    const bend = planted(highGap, wall('.'), wall('.'), lowGap);
    expect(() => provePiece(sector, bend)).not.toThrow();
    expect(() => provePiece({ ...sector, speed: 700 }, bend)).toThrow(/no further than/);
  });

  it('rejects a door that is too long to pass while it is open', () => {
    const tunnel = planted(...Array(26).fill('########AA########'));
    expect(() => provePiece(sector, tunnel, { speedPercent: 200 })).toThrow(/no further than/);
  });

  it('waits for doors and vents, and digs', () => {
    const gauntlet = planted(...[...'A...?...%%%...B'].map(wall));
    expect(() => provePiece(sector, gauntlet)).not.toThrow();
  });
});
