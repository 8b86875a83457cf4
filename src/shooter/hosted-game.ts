import type { HostedGame } from '../kit/index.ts';
import { earnedInCareer, earnedInRun } from './achievements.ts';
import { wingmanBot } from './bots/wingman.ts';
import { STORED_FIGURES, tallyOf } from './figures.ts';
import { shooter } from './game.ts';
import { recapOf } from './recap.ts';
import { canFly, type GameEvent, type GameWorld, Key, shipAt } from './sim/index.ts';
import { fitsSnapshots, SnapshotStream } from './wire/snapshot.ts';

export const hostedShooter: HostedGame<GameWorld, GameEvent> = {
  ...shooter,
  words: { title: 'Edgewing', verb: 'fly', bot: 'Wingman' },
  figures: STORED_FIGURES,
  summary: (world) => ({ wave: world.wave.number }),
  recap: recapOf,
  // Combos are kept in thousandths and sent in tenths.
  sentFigures: ({ bestCombo }) => ({ bestCombo: Math.floor(Number(bestCombo) / 100) }),
  earnedInRun(world, run) {
    const tally = tallyOf(world, run);
    return tally ? earnedInRun(tally, world) : [];
  },
  earnedInCareer,
  isDown: (world, seat) => shipAt(world, seat)?.health === 0,
  canPlay: canFly,
  bot: wingmanBot,
  snapshots: { supports: fitsSnapshots, open: () => new SnapshotStream() },
  handlers: {
    ShootMissile: (input) => input.tap(Key.fire),
    ForceToggle: (input) => input.tap(Key.force),
    ChargeStart: (input) => input.latch(Key.charge, true),
    ChargeRelease: (input) => input.latch(Key.charge, false),
  },
};
