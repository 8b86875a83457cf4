import { defineView } from 'edgewing/view';
import { createArt, GOLD, sizeOf, TURN } from './art.ts';
import game, { BODY, COUNTDOWN, inRing, POINTS, RING, SECOND, type World } from './game.ts';
import { createSound } from './sound.ts';

const HALF = 400;

/** It is drawn with the share of its life that has passed, from 0 to 1. */
type Effect = { born: number; life: number; draw: (age: number) => void };

function headline(world: World, confirmed: World, call: (id: number) => string) {
  if (world.phase === 'ready') {
    if (world.clock > 1 && world.wrestlers.length < 2) return 'Waiting for a rival';
    return `${Math.max(1, Math.ceil((COUNTDOWN - world.clock) / SECOND))}`;
  }
  if (world.phase === 'fight' && world.clock < 0.7 * SECOND) return 'Shove!';
  // The room's world names the winner, since a prediction may be taken back.
  if (confirmed.phase !== 'result') return '';
  const [winner] = inRing(confirmed);
  return winner ? `${call(winner.id)} won!` : 'A draw';
}

export default defineView(game, {
  width: 2 * HALF,
  height: 2 * HALF,
  create(stage) {
    const { context: pen, canvas, reducedMotion } = stage;
    const art = createArt(pen);
    const play = createSound(stage);
    let effects: Effect[] = [];
    let shakenAt = -Infinity;
    let announced = '';

    function sparks(
      { x, y }: { x: number; y: number },
      count: number,
      colour: string,
      born: number,
    ) {
      for (let left = reducedMotion ? 0 : count; left > 0; left--) {
        const [angle, reach] = [Math.random() * TURN, 35 + Math.random() * 7 * count];
        const [dx, dy] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
        const draw = (age: number) => art.disc(x + dx * age, y + dy * age, 6 * (1 - age), colour);
        effects.push({ born, life: 420, draw });
      }
    }

    return ({ world, confirmed, between, alpha, events, me, nameOf, colourOf, options, now }) => {
      const call = (id: number) => (id === me ? 'You' : nameOf(id));
      // The camera closes in as the ring shrinks. Text stays readable, on a phone too.
      const radius = between((world) => world.radius);
      const zoom = HALF / (Math.max(reducedMotion ? RING : radius, 170) + 100);
      const letters = Math.max(19, (22 * HALF) / Math.max(1, canvas.clientWidth)) / zoom;

      for (const event of events) {
        if (event.type === 'hit') {
          sparks(event, 3 + event.force, '#fff', now);
          play(170, 45, 0.14, Math.min(0.4, event.force / 40));
          if (event.force > 12 && !reducedMotion) shakenAt = now;
        } else if (event.type === 'fall') {
          sparks(event, 24, colourOf(event.id), now);
          play(620, 70, 0.55, 0.16);
          const { x, y, by } = event;
          const rise = (age: number) => (reducedMotion ? 0 : 40 * age);
          const draw = (age: number) =>
            art.text(`+${POINTS.knockOut}`, x, y - rise(age), 2.4 * letters, colourOf(by));
          if (by) effects.push({ born: now, life: 1200, draw });
        } else if (event.id === me) play(200, 520, 0.1, 0.08);
      }

      const wrestlers = world.wrestlers.map((wrestler) => {
        const self = (world: World) => world.wrestlers.find(({ id }) => id === wrestler.id);
        return { ...wrestler, x: between((at) => self(at)?.x), y: between((at) => self(at)?.y) };
      });
      for (const { id, x, y, vx, vy } of reducedMotion ? [] : wrestlers) {
        if (world.phase !== 'fight' || Math.hypot(vx, vy) < 7) continue;
        const draw = (age: number) => art.disc(x, y, 0.8 * BODY * (1 - age), `${colourOf(id)}30`);
        effects.push({ born: now, life: 320, draw });
      }
      effects = effects.filter(({ born, life }) => now - born < life);

      const shake = 6 * Math.max(0, 1 - (now - shakenAt) / 200);
      pen.translate(HALF + shake * Math.sin(now / 9), HALF + shake * Math.cos(now / 7));
      pen.scale(zoom, zoom);
      art.ring(radius);
      for (const { born, life, draw } of effects) draw((now - born) / life);
      for (const wrestler of wrestlers) art.wrestler(wrestler, colourOf(wrestler.id));
      for (const { id, x, y, vx, vy } of world.cushions) {
        const behind = 1 - alpha;
        art.cushion(x - vx * behind, y - vy * behind, reducedMotion ? 0 : now / 90, colourOf(id));
      }
      for (const { id, x, y, out } of wrestlers) {
        if (!out && id !== me) art.text(nameOf(id), x, y - BODY - 0.8 * letters, letters);
      }

      const mine = wrestlers.find(({ id }) => id === me);
      if (mine) {
        art.halo(mine);
        art.text('You', mine.x, mine.y - sizeOf(mine) - 12 - letters, 1.2 * letters, GOLD);
      }

      const banner = headline(world, confirmed, call);
      if (banner && banner !== announced) play(520, banner.length > 1 ? 1040 : 520, 0.25, 0.12);
      announced = banner;
      art.text(banner, 0, 0, 72 / zoom, GOLD);
      const edge = HALF / zoom - letters;
      art.text(`Round ${world.round} of ${options.rounds}`, 0, -edge, 1.2 * letters);
      if (mine?.out && world.phase === 'fight')
        art.text('Dash to throw a cushion!', 0, edge, letters);
    };
  },
});
