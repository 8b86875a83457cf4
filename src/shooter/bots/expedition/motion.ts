// A pilot's idea of where keys will take the ship: rougher than the rules, and much cheaper.
import { CELL, Cell } from '../../sim/expedition/cells.ts';
import { drawnCell } from '../../sim/expedition/terrain/terrain.ts';
import { clamp, FIELD, Key, PIXEL, travel } from '../../sim/index.ts';
import { rowsBetween } from './chart.ts';
import type { Outlook } from './outlook.ts';

/** A ship slips past a corner that it clips by this much. */
const CORNER = 11 * PIXEL;

function currentAt(view: Outlook, x: number, y: number, tick: number): number {
  const { chart } = view;
  const column = chart.columnAt(x, tick);
  const row = (y / CELL) | 0;
  const flows = (chart.columns[column]?.currents ?? 0) & (1 << row);
  return flows ? drawnCell(view, chart.first + column, row) : Cell.open;
}

/**
 * Moves a ship's centre by `ticks` of holding `keys`, which end at `tick`. It must move under a cell.
 * Breakable walls ahead count as shot away. False if the ship is crushed or burnt.
 */
export function advance(
  view: Outlook,
  at: { x: number; y: number },
  keys: number,
  ticks: number,
  tick: number,
): boolean {
  const { chart, ship, stride } = view;
  const halfWidth = ship.width >> 1;
  const halfHeight = ship.height >> 1;
  const right = (keys & Key.right ? 1 : 0) - (keys & Key.left ? 1 : 0);
  const down = (keys & Key.down ? 1 : 0) - (keys & Key.up ? 1 : 0);
  const reach = ticks * (right !== 0 && down !== 0 ? (stride * 181) >> 8 : stride);
  let dx = right * reach;
  let dy = down * reach;
  const current = currentAt(view, at.x, at.y, tick - ticks);
  if (current !== Cell.open) {
    const push = ticks * travel(view.content.currentSpeed, view.world.setup.speedPercent);
    dx += current === Cell.left ? -push : current === Cell.right ? push : 0;
    dy += current === Cell.up ? -push : current === Cell.down ? push : 0;
  }

  let x = clamp(at.x + dx, halfWidth, FIELD.width - halfWidth);
  const forwards = x - at.x + ticks * chart.pace > 0;
  const edge = chart.columnAt(forwards ? x + halfWidth - 1 : x - halfWidth, tick);
  const wall = chart.solid(edge, tick) | (forwards ? 0 : (chart.breakable[edge] ?? 0));
  if (wall & rowsBetween(at.y - halfHeight + CORNER, at.y + halfHeight - CORNER)) {
    x = edge * CELL - chart.shift(tick) + (forwards ? -halfWidth : CELL + halfWidth);
  }

  let solid = 0;
  let breakable = 0;
  const last = chart.columnAt(x + halfWidth - 1, tick);
  for (let column = chart.columnAt(x - halfWidth, tick); column <= last; column++) {
    solid |= chart.solid(column, tick);
    breakable |= chart.breakable[column] ?? 0;
  }
  const row = (at.y / CELL) | 0;
  const blocked = solid | breakable;
  const top = (blocked << 1) & (1 << row) ? row * CELL : 0;
  const bottom = (blocked >> 1) & (1 << row) ? (row + 1) * CELL : FIELD.height;
  at.x = Math.max(x, halfWidth);
  at.y = clamp(at.y + dy, top + halfHeight, bottom - halfHeight);
  if (x < halfWidth || solid & (1 << row)) return false;
  const fire =
    chart.harmful(chart.columnAt(x - halfHeight, tick), tick) |
    chart.harmful(chart.columnAt(x + halfHeight, tick), tick);
  return fire === 0 || (fire & rowsBetween(at.y - halfHeight, at.y + halfHeight)) === 0;
}
