import type { GameWorld } from '../model/world.ts';

/** Whether a run would be alive on the field if it were there in `seat`. It need not have joined yet. */
export function canFly(world: GameWorld, seat: number, run: number): boolean {
  if (world.lives > 0) return true;
  const ship = [...world.ships, ...world.docked].find((each) => each.run === run);
  return ship ? ship.health > 0 : !(world.seatsFlown & (1 << seat));
}
