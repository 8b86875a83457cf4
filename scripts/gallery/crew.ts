// A crew of four with large builds, for pictures of the game at its busiest.
import { Key } from '../../src/shooter/sim/index.ts';
import { stageFlight } from './flight.ts';

export const CHARGE_TICKS = 38;

const charging = (tick: number) => (tick % CHARGE_TICKS < CHARGE_TICKS - 2 ? Key.charge : 0);

const CREW = [
  { x: 620, y: 210, build: ['chain-lightning', 'bits', 'splitter', 'aegis'] },
  { x: 330, y: 400, build: ['seekers', 'tether', 'flak', 'storm'] },
  { x: 520, y: 610, build: ['eraser', 'quick-charge', 'repair-aura'], keys: charging },
  { x: 740, y: 820, build: ['ricochet', 'chain-lightning', 'bits', 'bombs'] },
];

export function stageCrew(id: string) {
  const flight = stageFlight(id, [], CREW);
  const { world, content } = flight.ctx;
  for (const ship of world.ships) {
    const upgrades = CREW[ship.run].build.map((name) =>
      content.upgrades.findIndex(({ id }) => id === name),
    );
    ship.outfit.build = { ...ship.outfit.build, upgrades };
    ship.outfit.meters = upgrades.map(() => 0);
    ship.weapon = ship.run;
    ship.weaponLevels[ship.run] = 2;
  }
  return flight;
}
