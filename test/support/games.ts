import { describe } from 'vitest';
import { seatNumbers } from '../../src/kit/game/game.ts';
import { toCommand } from '../../src/kit/match/commands.ts';
import { Key } from '../../src/shooter/sim/index.ts';
import { createRig, GAMES } from '../sim/rig.ts';
import { BOOST, toy } from '../toy/game.ts';

/** The toy at the ends of what a game may choose, and where its words change size. */
export const EDGE_GAMES = {
  'largest game': { ...toy, seats: 16, tickRate: 60, inputBits: 26, buttons: 1 << 25 },
  'smallest game': { ...toy, seats: 1, tickRate: 1, inputBits: 1, buttons: 1 },
  'slowest full game': { ...toy, seats: 16, tickRate: 1, inputBits: 10, buttons: 1 << 9 },
  'game of 17 input bits': { ...toy, seats: 4, tickRate: 60, inputBits: 17, buttons: 1 << 16 },
};

/** Every shape of game, by name. */
export const ALL_GAMES = Object.entries({ ...GAMES, ...EDGE_GAMES });

const followers = new WeakMap();

/** The world of a client of the input stream, once it has had a keyframe and a tick. */
function streamedWorld(game, thin) {
  const seen = followers.get(thin) ?? { count: 0, parts: [], world: undefined };
  followers.set(thin, seen);
  for (const { type, payload } of thin.messages.slice(seen.count)) {
    if (type === 'Keyframe') {
      seen.parts = [...seen.parts.slice(0, payload.index), payload.bytes];
      seen.world = undefined;
    } else if (type.endsWith('Tick')) {
      seen.world ??= game.decode(Buffer.concat(seen.parts));
      const entry = payload.commands.map((word) => toCommand(game, word));
      game.step(seen.world, entry);
    }
  }
  seen.count = thin.messages.length;
  return seen.world;
}

/** Thin clients that have joined one after another. */
export async function joinAll(join, count: number) {
  const joined = [];
  while (joined.length < count) joined.push(await join());
  return joined;
}

function describeGame(game) {
  const isShooter = game === GAMES.shooter;
  return {
    game,
    /** For what only the shooter has, such as snapshots, wrecks and weapons. */
    isShooter,
    modes: Object.keys(game.modes),
    /** A button that scores while it is held. */
    button: isShooter ? Key.fire : BOOST,
    createRig: (setup = {}) => createRig({ ...setup, game }),
    /** The seats that are in the world, as far as a thin client has been told. */
    seatsSeenBy(thin) {
      if (game.snapshots) return thin.last('Snapshot').players.map(({ id }) => id);
      const world = streamedWorld(game, thin);
      return seatNumbers(game).filter((seat) => game.playerAt(world, seat));
    },
    /** A thin client's own pilot, from whichever stream the game usually has. */
    playerOf(thin) {
      if (game.snapshots) return thin.ship;
      const world = streamedWorld(game, thin);
      const player = world && game.playerAt(world, thin.seat);
      return player && { ...player, ...game.result(world, player.run) };
    },
  };
}

/** Declares the same tests for the shooter and for the toy. */
export function onEachGame(tests: (subject: ReturnType<typeof describeGame>) => void): void {
  describe.each(Object.entries(GAMES))('on the %s', (_, game) => tests(describeGame(game)));
}
