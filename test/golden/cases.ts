import { Bot, type Teammate } from '../../src/shooter/bots/index.ts';
import {
  type Command,
  createWorld,
  type Entry,
  Key,
  type MatchSetup,
  Stage,
  shipAt,
  step,
  Weapon,
} from '../../src/shooter/sim/index.ts';
import { EXPEDITION_1 } from '../../src/shooter/sim/rulesets/expedition/index.ts';
import { randomJournal } from '../support/journals.ts';
import { type HeadStart, startWorld } from './replay.ts';

interface Case {
  readonly seed: number;
  readonly speedPercent: number;
  readonly options?: MatchSetup['options'];
  readonly headStart?: HeadStart;
  /** Used only to record. A golden replays its journal, so the bots are free to change. */
  readonly play: (setup: MatchSetup, headStart?: HeadStart) => Iterable<Entry>;
}

const good: Teammate = { skill: 'good' };

/** Bots fly until the match is over, or until they are past `lastWave`. */
const bots = (team: readonly Teammate[], lastWave: number) =>
  function* (setup: MatchSetup, headStart?: HeadStart) {
    const world = startWorld(setup, headStart);
    const crew = team.map((mate, run) => new Bot({ ...mate, seat: run + 1, seed: setup.seed }));
    while (!world.over) {
      const entry = crew.flatMap((bot, run): Command[] => {
        const seat = run + 1;
        const keys = bot.keys(world);
        const ship = shipAt(world, seat);
        if (!ship) return [{ type: 'join', seat, run, skin: seat }];
        return keys === ship.keys ? [] : [{ type: 'keys', seat, keys }];
      });
      step(world, entry);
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

/** Bots fly a lap, take the lower gate to a harder one, and stop soon after. */
function* twoLaps(setup: MatchSetup, headStart?: HeadStart) {
  const world = startWorld(setup, headStart);
  const crew = [1, 2].map((seat) => new Bot({ ...good, seat, seed: setup.seed }));
  while (!world.over && !(world.journey.lap > 0 && world.journey.stage === Stage.boss)) {
    const { stage, gates } = world.journey;
    const entry = crew.flatMap((bot, run): Command[] => {
      const ship = shipAt(world, bot.seat);
      if (!ship) return [{ type: 'join', seat: bot.seat, run, skin: bot.seat }];
      const [, gate] = stage === Stage.victory ? gates : [];
      const toGate = (to) =>
        (ship.y < to.y ? Key.down : Key.up) | (ship.x < to.x ? Key.right : Key.left);
      const keys = gate ? toGate(gate) : bot.keys(world);
      return keys === ship.keys ? [] : [{ type: 'keys', seat: bot.seat, keys }];
    });
    step(world, entry);
    yield entry;
  }
}

const { sectors, hulls, upgrades } = EXPEDITION_1.content;

/** Each sector to its gates, with the hulls and the upgrades dealt out among them. */
const eachSector = sectors.map(({ id }, sector): [string, Case] => {
  const builds = [2 * sector, 2 * sector + 1].map((pilot) => ({
    hull: pilot % hulls.length,
    upgrades: [2 * pilot, 2 * pilot + 1].map((upgrade) => upgrade % upgrades.length),
  }));
  const play = bots([good, { skill: 'middling' }], sector === 0 ? 1 : 2);
  const speedPercent = [100, 137, 200][sector % 3];
  const options = { difficulty: 'normal' };
  return [
    id,
    { seed: 10 + sector, speedPercent, options, headStart: { lives: 99, sector, builds }, play },
  ];
});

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
    'second-lap': {
      seed: 5,
      speedPercent: 200,
      headStart: { wave: 30, lives: 99 },
      play: bots([good, good, good], 41),
    },
    // Ids hold seven bits of the wave, and by now the pressure is at its most.
    'ids-wrap': {
      seed: 6,
      speedPercent: 173,
      headStart: { wave: 126, lives: 99 },
      play: bots([good, good], 129),
    },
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
    'second-lap': {
      seed: 5,
      speedPercent: 200,
      headStart: { wave: 30, lives: 99 },
      play: bots([good, good], 33),
    },
    'ids-wrap': {
      seed: 6,
      speedPercent: 200,
      headStart: { wave: 127, lives: 99 },
      play: bots([good], 128),
    },
  },
  'expedition-1': {
    ...Object.fromEntries(eachSector),
    'second-lap': {
      seed: 1,
      speedPercent: 200,
      options: { difficulty: 'easy' },
      headStart: { lives: 99 },
      play: twoLaps,
    },
    churn: { seed: 2, speedPercent: 173, options: { difficulty: 'hard' }, play: churn },
  },
};

export const cases = Object.entries(CASES).flatMap(([ruleset, named]) =>
  Object.entries(named).map(([name, { play, headStart, ...setup }]) => ({
    name: `${ruleset}/${name}`,
    setup: { ruleset, ...setup },
    headStart,
    play,
  })),
);
