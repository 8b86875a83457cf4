// A world of about 500 objects in seven shapes, some nested, which are made and destroyed in play.
import { axis, defineGame, math } from '../src/public/kit.ts';

const SIZE = 2000;

const spot = (random: () => number) => ({ x: random() * SIZE, y: random() * SIZE });

function moving(random: () => number, speed: number) {
  const angle = 2 * math.PI * random();
  return { vx: speed * math.cos(angle), vy: speed * math.sin(angle) };
}

const newShot = (id: number, random: () => number) => {
  const [{ x, y }, { vx, vy }] = [spot(random), moving(random, 12)];
  return { id, x, y, vx, vy, life: 20 + Math.floor(40 * random()) };
};

const many = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));

const wrap = (value: number): number => value - SIZE * Math.floor(value / SIZE);

export default defineGame({
  id: 'skirmish-1',
  seats: 8,
  tickRate: 30,
  input: { x: axis(), y: axis() },
  create: ({ random }) => ({
    nextId: 1000,
    players: Object.fromEntries(
      many(8, (index) => [index + 1, { at: spot(random), score: 0, items: ['sword'] }]),
    ),
    monsters: many(60, (id) => ({
      id,
      kind: id % 3 ? 'slime' : 'bat',
      at: spot(random),
      velocity: moving(random, 2),
      health: 100,
    })),
    shots: many(200, (id) => newShot(id, random)),
    coins: many(92, (id) => ({ id, x: random() * SIZE, y: random() * SIZE, taken: false })),
  }),

  step(world, { players, random, emit }) {
    for (const { at, velocity } of world.monsters) {
      at.x = wrap(at.x + velocity.vx);
      at.y = wrap(at.y + velocity.vy);
    }
    world.shots = world.shots.map((shot) => {
      shot.x = wrap(shot.x + shot.vx);
      shot.y = wrap(shot.y + shot.vy);
      return --shot.life > 0 ? shot : newShot(world.nextId++, random);
    });
    for (const { id, input } of players) {
      const me = world.players[id];
      me.at.x = wrap(me.at.x + 5 * input.x);
      me.at.y = wrap(me.at.y + 5 * input.y);
      const touches = ({ x, y }: { x: number; y: number }) =>
        Math.abs(x - me.at.x) < 20 && Math.abs(y - me.at.y) < 20;
      for (const shot of world.shots) if (touches(shot)) emit({ type: 'hit', id, by: shot.id });
      for (const monster of world.monsters) if (touches(monster.at)) monster.health--;
      for (const coin of world.coins) {
        if (coin.taken || !touches(coin)) continue;
        coin.taken = true;
        me.score++;
      }
    }
  },

  score: (world, id) => world.players[id].score,
});
