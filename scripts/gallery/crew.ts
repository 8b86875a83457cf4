// A crew of four bots with large builds in a boss's fight, for pictures of the game at its busiest.
import { Bot } from '../../src/shooter/bots/index.ts';
import { stageFlight } from './flight.ts';

const BUILDS = [
  ['chain-lightning', 'bits', 'splitter', 'aegis'],
  ['seekers', 'tether', 'flak', 'storm'],
  ['lance', 'bombs', 'repair-aura', 'afterburner'],
  ['ricochet', 'chain-lightning', 'bits', 'eraser'],
];

export function stageCrew(id: string) {
  const bots = BUILDS.map((_, place) => new Bot({ seat: place + 1, skill: 'good', seed: 7 }));
  const flight = stageFlight(id, [], bots);
  const { world, content } = flight.ctx;
  for (const [place, ship] of world.ships.entries()) {
    const upgrades = BUILDS[place].map((name) =>
      content.upgrades.findIndex(({ id }) => id === name),
    );
    ship.outfit.build = { ...ship.outfit.build, upgrades };
    ship.outfit.meters = upgrades.map(() => 0);
    ship.weapon = place;
    ship.weaponLevels[place] = 2;
  }
  return flight;
}
