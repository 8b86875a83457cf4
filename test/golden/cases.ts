import { Bot, playBotMatch, type Teammate } from '../../src/bots/index.ts';
import {
  type Command,
  createWorld,
  type Entry,
  type MatchSetup,
  shipAt,
  step,
  Weapon,
} from '../../src/game/index.ts';
import { randomJournal } from '../support/journals.ts';

interface Case {
  readonly seed: number;
  readonly speedPercent: number;
  /** Used only to record. A golden replays its journal, so the bots are free to change. */
  readonly play: (setup: MatchSetup) => Iterable<Entry>;
}

const good: Teammate = { skill: 'good' };

/** Bots fly until the match is over, or until they are past `lastWave`. */
const bots = (team: readonly Teammate[], lastWave: number) =>
  function* (setup: MatchSetup) {
    for (const { world, entry } of playBotMatch(setup, team)) {
      if (world.wave.number > lastWave) return;
      yield entry;
    }
  };

/** Bots fly to the end, while pilots leave, come back and are replaced as in a random journal. */
function* churn(setup: MatchSetup) {
  const world = createWorld(setup);
  const crew = [1, 2, 3, 4].map(
    (seat) => new Bot({ seat, skill: seat % 2 ? 'good' : 'beginner', seed: setup.seed }),
  );
  for (const random of randomJournal({ seed: setup.seed, ticks: 6000, churn: true })) {
    const steering = crew.flatMap((bot, index): Command[] => {
      const ship = shipAt(world, index + 1);
      const keys = bot.keys(world);
      return ship && keys !== ship.keys ? [{ type: 'keys', seat: ship.seat, keys }] : [];
    });
    const entry = [...steering, ...random.filter(({ type }) => type !== 'keys')];
    yield entry;
    step(world, entry);
    if (world.over) return;
  }
}

/** The matches to keep, by ruleset and name. After adding one, run `npm run golden`. */
const CASES: Record<string, Record<string, Case>> = {
  'classic-1': {
    'three-bosses': { seed: 1, speedPercent: 100, play: bots([good, good, good, good], 31) },
    'a-gun-each': {
      seed: 2,
      speedPercent: 137,
      play: bots(
        Object.values(Weapon).map((weapon) => ({ ...good, weapon })),
        10,
      ),
    },
    'slow-solo': { seed: 0xffff_ffff, speedPercent: 50, play: bots([good], 4) },
    'fast-churn': { seed: 4, speedPercent: 200, play: churn },
  },
  'swarm-1': {
    'two-thousand': { seed: 1, speedPercent: 200, play: bots([good], 13) },
    'a-gun-each': {
      seed: 2,
      speedPercent: 137,
      play: bots(
        Object.values(Weapon).map((weapon) => ({ ...good, weapon })),
        6,
      ),
    },
  },
};

export const cases = Object.entries(CASES).flatMap(([ruleset, named]) =>
  Object.entries(named).map(([name, { play, ...setup }]) => ({
    name: `${ruleset}/${name}`,
    setup: { ruleset, ...setup },
    play,
  })),
);
