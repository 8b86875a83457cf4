import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { type Command, type Entry, MAX_RUNS, SKINS } from '../../src/kit/game/entry.ts';
import { allKeys, type Game, seatNumbers } from '../../src/kit/game/game.ts';
import { JournalWriter } from '../../src/kit/match/journal.ts';
import { shooter } from '../../src/shooter/game.ts';
import { Key } from '../../src/shooter/sim/index.ts';

const STEERING = [Key.up, Key.down, Key.left, Key.right];
const TAPPED = [Key.nextWeapon, Key.previousWeapon, Key.force];

/**
 * A journal of pilots who join on the first tick and then change every key at random, by default four times a
 * second each on average, in the shooter firing most of the time. With `churn`, they also leave, come back and
 * are replaced by newcomers. The same options give the same journal.
 */
export function randomJournal({
  game = shooter,
  seed,
  ticks,
  pilots = game.seats,
  churn = false,
  changesPerSecond = 4,
}: {
  game?: Game;
  seed: number;
  ticks: number;
  pilots?: number;
  churn?: boolean;
  changesPerSecond?: number;
}): Entry[] {
  const generator = mersenne(seed);
  const below = (limit: number) => uniformInt(generator, 0, limit - 1);
  const crew = seatNumbers(game)
    .slice(0, pilots)
    .map((seat) => ({
      seat,
      run: seat - 1,
      keys: 0,
      flying: false,
    }));
  let runs = pilots;

  function nextKey(held: number): number {
    if (game.step !== shooter.step) return 1 + below(allKeys(game));
    if (!(held & Key.fire) || below(10) === 0) return Key.fire;
    if (below(held & Key.charge ? 5 : 20) === 0) return Key.charge;
    const choice = below(8) === 0 ? TAPPED : STEERING;
    return choice[below(choice.length)];
  }

  function act(pilot: (typeof crew)[number], tick: number): Command[] {
    const { seat } = pilot;
    if (!pilot.flying) {
      if (tick > 0 && below(20) > 0) return [];
      if (tick > 0 && runs < MAX_RUNS && below(4) === 0) pilot.run = runs++;
      pilot.flying = true;
      pilot.keys = 0;
      return [{ type: 'join', seat, run: pilot.run, skin: ((seat - 1) % SKINS) + 1 }];
    }
    if (churn && below(200) === 0) {
      pilot.flying = false;
      return [{ type: 'leave', seat }];
    }
    if (below(game.tickRate) >= changesPerSecond) return [];
    pilot.keys ^= nextKey(pilot.keys);
    return [{ type: 'keys', seat, keys: pilot.keys }];
  }

  return Array.from({ length: ticks }, (_, tick) => crew.flatMap((pilot) => act(pilot, tick)));
}

export function writeJournal(game: Game, entries: readonly Entry[]) {
  const writer = new JournalWriter(game);
  for (const entry of entries) writer.append(entry);
  return writer.bytes();
}
