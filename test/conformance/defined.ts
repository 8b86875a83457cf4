// Hashes of `math`, and of a defined game's match, for each engine to work out for itself.
import { encodeData } from '../../src/kit/define/data/codec.ts';
import { inputLayout } from '../../src/kit/define/input.ts';
import { randomFor } from '../../src/kit/define/random.ts';
import { toGame } from '../../src/kit/define/to-game.ts';
import { checksum, hashOf } from '../../src/kit/match/checksum.ts';
import { axis, button, defineGame, math } from '../../src/public/kit.ts';

const SIZES = [5e-320, 1e-200, 1e-9, 1, 1, 4, 40, 750, 1e6, 1e13, 1e300];
/** Enough calls for an engine's optimising compiler to take over. */
const CALLS = 10_000;

function hashOfFunction(call: (x: number, y: number) => number): number {
  const random = randomFor(1, 1);
  const any = () =>
    (2 * random() - 1 + random() / 0x1_0000_0000) * SIZES[Math.floor(random() * SIZES.length)];
  const results = Array.from({ length: CALLS }, () => call(any(), any()));
  return checksum(
    encodeData(results.map((value) => (Number.isFinite(value) ? value : `${value}`))),
  );
}

/** Any difference in a last bit grows, and the keys come and go in every way that has an order. */
const orbits = defineGame({
  id: 'orbits-1',
  seats: 2,
  tickRate: 30,
  input: { turn: axis(), drop: button() },
  create: ({ random }) => ({ heading: random(), zero: -0, moons: {}, trail: [] }),
  step(world, { tick, players, random }) {
    for (const { id, input } of players) {
      world.heading += input.turn + math.sin(world.heading * 9);
      const name = [tick % 40, `m${tick % 7}`, `\ud800é${id}`, -id][Math.floor(random() * 4)];
      if (input.drop) delete world.moons[name];
      else world.moons[name] = { x: 1 + random(), y: math.cos(world.heading) };
    }
    for (const moon of Object.values(world.moons)) {
      const angle = math.atan2(moon.y, moon.x) + math.pow(math.hypot(moon.x, moon.y), -1.5);
      moon.x += math.cos(angle) * math.exp(-random());
      moon.y += math.sin(angle + world.heading);
      world.heading += math.log1p(Math.abs(moon.x)) / 100;
    }
    world.trail[(tick * 7) % 90] = Math.round(math.tanh(world.heading) / 3);
  },
  score: () => 0,
});

function hashesOfMatch(): number[] {
  const game = toGame(orbits);
  const { pack } = inputLayout(orbits.input);
  const random = randomFor(2, 2);
  let state = game.create({ ruleset: orbits.id, seed: 0xfedc_ba98, speedPercent: 100 });
  game.step(
    state,
    [1, 2].map((seat) => ({ type: 'join', seat, run: seat - 1, skin: 1 })),
  );
  return Array.from({ length: 20 }, () => {
    for (let tick = 0; tick < game.tickRate; tick++) {
      const keys = pack({ turn: 2 * random() - 1, drop: random() < 0.3 });
      state = game.copy(state);
      game.step(state, [{ type: 'keys', seat: 1 + (tick % 2), keys }]);
    }
    state = game.decode(game.encode(state));
    return hashOf(game, state);
  });
}

export function hashes() {
  const ofMath = Object.entries(math).map(([name, part]) => [
    name,
    typeof part === 'function' ? hashOfFunction(part) : part,
  ]);
  return { math: Object.fromEntries(ofMath), match: hashesOfMatch() };
}
