// A defined game whose rules a test can spoil, and a room that can be given new ones.
import { button, defineGame } from 'edgewing/kit';
import { toHostedGame } from '../../src/kit/define/to-hosted-game.ts';
import { decodeReplay, verifyReplay } from '../../src/kit/match/replay.ts';
import { createRig } from '../sim/rig.ts';

/** Everyone gains a point a tick, so a score tells the tick that it is from. */
export const tally = defineGame({
  id: 'tally-1',
  seats: 4,
  tickRate: 10,
  input: { stop: button() },
  create: () => ({ points: {} }),
  step(world, { players, end }) {
    for (const { id, input } of players) {
      world.points[id] = (world.points[id] ?? 0) + 1;
      if (input.stop) end();
    }
  },
  score: (world, id) => world.points[id] ?? 0,
});

/** Rules that do `extra` after each step. */
export const andThen = (extra) => ({
  step(world, context) {
    tally.step(world, context);
    extra(world, context);
  },
});

export const hosted = (changes = {}, build = {}) => ({
  ...toHostedGame({ ...tally, ...changes }),
  revision: 'first',
  ...build,
});

export function rigFor(game, options = {}) {
  const rig = createRig({ game, ...options });
  const { host, database } = rig;
  const finalReport = () => database.reports.findLast(({ final }) => final);
  return {
    ...rig,
    finalReport,
    logged: (name) => host.logs.filter(({ event }) => event === name),
    /** A deploy ends the process and its sockets. */
    deploy(next) {
      host.game = next;
      host.crash();
    },
    /** The rig's pilot ids are not real ones, so the file's labels are left out of it. */
    replayHolds() {
      const verdict = verifyReplay(host.game, decodeReplay(host.game, finalReport().replay));
      return verdict.worldMatches && verdict.runs.every((run) => run.recorded === run.rerun);
    },
  };
}
