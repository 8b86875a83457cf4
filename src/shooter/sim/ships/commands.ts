import { resetTrail } from '../enemies/targeting.ts';
import { TICKS_PER_SECOND } from '../math/units.ts';
import type { TickContext } from '../model/context.ts';
import { ALL_KEYS, type Command, MAX_RUNS, SEATS } from '../model/input.ts';
import type { GameWorld, Ship } from '../model/world.ts';
import { announceEntry, createShip, launch, shipAt } from './ships.ts';

/** Coming back protects a ship at most this often, so that reconnecting is no way to cheat. */
const REJOIN_SHIELD_TICKS = 60 * TICKS_PER_SECOND;

/** A command that makes no sense for its seat does nothing. */
export function applyCommand(ctx: TickContext, command: Command): void {
  const ship = shipAt(ctx.world, command.seat);
  if (command.type === 'join') {
    if (!ship && canJoin(ctx.world, command.seat, command.run)) join(ctx, command);
  } else if (ship) {
    if (command.type === 'keys') holdKeys(ship, command.keys & ALL_KEYS);
    else leave(ctx, ship);
  }
}

function holdKeys(ship: Ship, keys: number): void {
  ship.pressed |= keys & ~ship.keys;
  ship.keys = keys;
}

function canJoin(world: GameWorld, seat: number, run: number): boolean {
  const isRun = Number.isInteger(run) && run >= 0 && run < MAX_RUNS;
  const isSeat = SEATS.some((known) => known === seat);
  return isRun && isSeat && !world.ships.some((ship) => ship.run === run);
}

function join(ctx: TickContext, { seat, run, skin }: Extract<Command, { type: 'join' }>): void {
  const { world } = ctx;
  const returning = world.docked.find((ship) => ship.run === run);
  const ship = returning ?? createShip(ctx.rules, seat, run);
  const seatBit = 1 << seat;
  ship.seat = seat;
  ship.skin = skin & 0xff;
  if (returning) rejoin(ctx, ship);
  // A newcomer to a used seat starts as a wreck, so entering costs a spare life.
  else if (!(world.seatsFlown & seatBit)) launch(ctx, ship);
  world.seatsFlown |= seatBit;
  world.ships.push(ship);
  world.ships.sort((a, b) => a.seat - b.seat);
}

function rejoin(ctx: TickContext, ship: Ship): void {
  const { world } = ctx;
  world.docked.splice(world.docked.indexOf(ship), 1);
  resetTrail(ship);
  if (ship.health === 0) return;
  if (world.tick >= ship.shelterTick) {
    ship.shield = ctx.rules.ship.entryShield;
    ship.shelterTick = world.tick + REJOIN_SHIELD_TICKS;
  }
  announceEntry(ctx, ship);
}

/** The ship's missiles go with it: its tally is final, and the seat's next pilot inherits nothing. */
function leave({ world, events }: TickContext, ship: Ship): void {
  world.ships.splice(world.ships.indexOf(ship), 1);
  world.docked.push(ship);
  ship.keys = 0;
  ship.pressed = 0;
  ship.shotQueued = false;
  ship.charge = 0;
  ship.revive = 0;
  ship.flawless = false;
  ship.unhurt = false;
  ship.undying = false;
  for (const { id, seat } of world.missiles) {
    if (seat === ship.seat) events.push({ type: 'missileGone', id });
  }
  world.missiles = world.missiles.filter(({ seat }) => seat !== ship.seat);
}
