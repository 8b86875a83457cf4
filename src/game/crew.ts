import { ALL_KEYS, type Command, MAX_RUNS, SEATS } from './entry.ts';
import { announceEntry, buildShip, launch, shipAt } from './ships.ts';
import { restartTrail } from './sight.ts';
import type { Turn } from './turn.ts';
import { TICKS_PER_SECOND } from './units.ts';
import type { GameWorld, Ship } from './world.ts';

/** Coming back protects a ship at most this often, so that reconnecting is not a shield. */
const SHELTER_EVERY_TICKS = 60 * TICKS_PER_SECOND;

/** A command that makes no sense for its seat does nothing. */
export function obey(turn: Turn, command: Command): void {
  const ship = shipAt(turn.world, command.seat);
  if (command.type === 'join') {
    if (!ship && canJoin(turn.world, command.seat, command.run)) join(turn, command);
  } else if (ship) {
    if (command.type === 'keys') holdKeys(ship, command.keys & ALL_KEYS);
    else leave(turn, ship);
  }
}

function holdKeys(ship: Ship, keys: number): void {
  ship.pressed |= keys & ~ship.keys;
  ship.keys = keys;
}

function canJoin(world: GameWorld, seat: number, run: number): boolean {
  const isRun = Number.isInteger(run) && run >= 0 && run < MAX_RUNS;
  return (
    isRun && SEATS.some((known) => known === seat) && !world.ships.some((ship) => ship.run === run)
  );
}

function join(turn: Turn, { seat, run, skin }: Extract<Command, { type: 'join' }>): void {
  const { world } = turn;
  const returning = world.docked.find((ship) => ship.run === run);
  const ship = returning ?? buildShip(turn.rules, seat, run);
  const seatBit = 1 << seat;
  ship.seat = seat;
  ship.skin = skin & 0xff;
  if (returning) comeBack(turn, ship);
  // A newcomer to a flown seat stays a wreck, and so takes a spare life on this tick if there is one.
  else if (!(world.seatsFlown & seatBit)) launch(turn, ship);
  world.seatsFlown |= seatBit;
  world.ships.push(ship);
  world.ships.sort((a, b) => a.seat - b.seat);
}

function comeBack(turn: Turn, ship: Ship): void {
  const { world } = turn;
  world.docked.splice(world.docked.indexOf(ship), 1);
  restartTrail(ship);
  if (ship.health === 0) return;
  if (world.tick >= ship.shelterTick) {
    ship.shield = turn.rules.ship.entryShield;
    ship.shelterTick = world.tick + SHELTER_EVERY_TICKS;
  }
  announceEntry(turn, ship);
}

/** The ship's missiles go with it: its tally is final, and the seat's next pilot inherits nothing. */
function leave({ world, events }: Turn, ship: Ship): void {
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
