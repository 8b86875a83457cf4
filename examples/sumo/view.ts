import { defineView } from 'edgewing/view';
import game, {
  BODY,
  COOLDOWN,
  COUNTDOWN,
  CUSHION,
  inRing,
  POINTS,
  RING,
  SECOND,
  type Wrestler,
} from './game.ts';
import { createSound } from './sound.ts';

const HALF = 400;
const TURN = 2 * Math.PI;
const [INK, PAPER, GOLD] = ['#17121f', '#fff8ea', '#ffb547'];

/** A spark, a puff of a trail, or a rising number. It moves in units a second. */
type Particle = { x: number; y: number; vx: number; vy: number; size: number; colour: string };

export default defineView(game, {
  width: 2 * HALF,
  height: 2 * HALF,
  create(stage) {
    const { context: pen, canvas, reducedMotion } = stage;
    const play = createSound(stage);
    let particles: (Particle & { born: number; life: number; text?: string })[] = [];
    let shakenAt = -Infinity;
    let lastBanner = '';

    function disc(x: number, y: number, radius: number, colour: string | CanvasGradient) {
      pen.beginPath();
      pen.arc(x, y, Math.max(0, radius), 0, TURN);
      pen.fillStyle = colour;
      pen.fill();
    }

    function arc(x: number, y: number, radius: number, width: number, colour: string, part = 1) {
      pen.beginPath();
      pen.arc(x, y, Math.max(0, radius), -TURN / 4, (part - 0.25) * TURN);
      Object.assign(pen, { strokeStyle: colour, lineWidth: width });
      pen.stroke();
    }

    function write(text: string, x: number, y: number, size: number, colour = PAPER) {
      pen.font = `800 ${size}px system-ui, sans-serif`;
      Object.assign(pen, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
      Object.assign(pen, { strokeStyle: INK, lineWidth: size / 4, fillStyle: colour });
      pen.strokeText(text, x, y, 1.8 * HALF);
      pen.fillText(text, x, y, 1.8 * HALF);
    }

    function glow(radius: number, inner: string, outer: string) {
      const light = pen.createRadialGradient(0, 0, 0, 0, 0, Math.max(1, radius));
      light.addColorStop(0, inner);
      light.addColorStop(1, outer);
      disc(0, 0, radius, light);
    }

    function drawRing(radius: number) {
      disc(0, 12, radius + 6, '#5b3a24');
      glow(radius, '#e6c594', '#c49a63');
      for (const part of [1 / 3, 2 / 3]) arc(0, 0, Math.min(radius, part * RING), 2, '#0000000f');
      arc(0, 0, radius, 12, '#8a6534');
      // Bales of straw, as many at every size.
      pen.setLineDash([0.86, 0.14].map((part) => (part * TURN * Math.max(1, radius)) / 28));
      arc(0, 0, radius, 9, '#f6e7b4');
      pen.setLineDash([]);
    }

    function drawWrestler(
      { facing, out, cooldown }: Wrestler,
      x: number,
      y: number,
      colour: string,
    ) {
      const size = out ? 0.6 * BODY : BODY;
      disc(x, y + 5, size + 1, '#0004');
      pen.save();
      pen.translate(x, y);
      pen.rotate(out ? Math.atan2(-y, -x) : Math.atan2(facing.y, facing.x));
      pen.scale(size, size);
      const reach = !out && cooldown > COOLDOWN.dash - 10 ? 1 : 0.68;
      for (const [dx, dy, radius] of [
        [reach, -0.66, 0.28],
        [reach, 0.66, 0.28],
        [0, 0, 1],
      ]) {
        disc(dx, dy, radius, colour);
        arc(dx, dy, radius, 0.09, INK);
      }
      disc(0.16, 0, 0.56, '#ffe0bd');
      disc(-0.14, 0, 0.46, INK);
      disc(-0.22, 0, 0.17, '#5a5068');
      for (const side of [-0.21, 0.21]) disc(0.48, side, 0.075, INK);
      pen.restore();
    }

    function burst(x: number, y: number, count: number, colour: string, born: number) {
      for (let left = reducedMotion ? 0 : count; left > 0; left--) {
        const [angle, speed] = [Math.random() * TURN, 80 + Math.random() * 16 * count];
        const [vx, vy] = [Math.cos(angle) * speed, Math.sin(angle) * speed];
        particles.push({ x, y, vx, vy, size: 6, colour, born, life: 420 });
      }
    }

    return (frame) => {
      const { world, confirmed, between, alpha, events, me, nameOf, colourOf, options, now } =
        frame;
      const mine = world.wrestlers.find(({ id }) => id === me);
      // Text keeps its size on a small screen.
      const small = Math.max(19, (12 * 2 * HALF) / Math.max(1, canvas.clientWidth));

      for (const event of events) {
        if (event.type === 'hit') {
          burst(event.x, event.y, Math.round(3 + event.force), '#fff', now);
          play(170, 45, 0.14, Math.min(0.4, event.force / 40));
          if (event.force > 12) shakenAt = now;
        } else if (event.type === 'fall') {
          burst(event.x, event.y, 24, colourOf(event.id), now);
          play(620, 70, 0.55, 0.16);
          if (!event.by) continue;
          const colour = colourOf(event.by);
          const text = `${event.by === me ? 'You' : nameOf(event.by)} +${POINTS.knockOut}`;
          const rise = { x: 0.8 * event.x, y: 0.8 * event.y, vx: 0, vy: reducedMotion ? 0 : -30 };
          particles.push({ ...rise, size: 1.3 * small, colour, text, born: now, life: 1400 });
        } else if (event.id === me) play(200, 520, 0.1, 0.08);
      }

      // The camera closes in as the ring shrinks.
      const radius = between((world) => world.radius);
      const zoom = HALF / (Math.max(reducedMotion ? RING : radius, 170) + 100);
      const shake = reducedMotion ? 0 : Math.max(0, 1 - (now - shakenAt) / 200) * 6;
      pen.save();
      pen.translate(HALF + shake * Math.sin(now / 9), HALF + shake * Math.cos(now / 7));
      glow(HALF, '#6b4260', '#17121f00');
      pen.scale(zoom, zoom);
      drawRing(radius);

      const bodies = world.wrestlers.map((wrestler) => {
        const find = ({ wrestlers }: typeof world) =>
          wrestlers.find(({ id }) => id === wrestler.id);
        const [x, y] = [between((world) => find(world)?.x), between((world) => find(world)?.y)];
        return { name: nameOf(wrestler.id), colour: colourOf(wrestler.id), wrestler, x, y };
      });

      particles = particles.filter(({ born, life }) => now - born < life);
      const drawParticles = (numbers: boolean) => {
        for (const { x, y, vx, vy, size, colour, text, born, life } of particles) {
          const [seconds, left] = [(now - born) / 1000, 1 - (now - born) / life];
          const [atX, atY] = [x + vx * seconds, y + vy * seconds];
          pen.globalAlpha = Math.min(1, 3 * left);
          if (text && numbers) write(text, atX, atY, size / zoom, colour);
          if (!text && !numbers) disc(atX, atY, size * left, colour);
        }
        pen.globalAlpha = 1;
      };
      drawParticles(false);

      for (const { wrestler, x, y, colour } of bodies) {
        const fast = world.phase === 'fight' && Math.hypot(wrestler.vx, wrestler.vy) > 9;
        if (fast && !reducedMotion) {
          const puff = { x, y, vx: 0, vy: 0, size: 0.8 * BODY, colour: `${colour}30` };
          particles.push({ ...puff, born: now, life: 320 });
        }
        drawWrestler(wrestler, x, y, colour);
        if (wrestler !== mine) continue;
        const charge = 1 - mine.cooldown / (mine.out ? COOLDOWN.throw : COOLDOWN.dash);
        const halo = (mine.out ? 0.6 : 1) * BODY + 12;
        arc(x, y, halo, 8, '#17121f88');
        arc(x, y, halo, 5, charge === 1 ? '#fff' : '#fff8', charge);
      }

      for (const { id, x, y, vx, vy } of world.cushions) {
        pen.save();
        pen.translate(x - vx * (1 - alpha), y - vy * (1 - alpha));
        pen.rotate(reducedMotion ? 0 : now / 90);
        pen.beginPath();
        pen.roundRect(-CUSHION, -CUSHION, 2 * CUSHION, 2 * CUSHION, 5);
        Object.assign(pen, { fillStyle: colourOf(id), strokeStyle: INK, lineWidth: 2.5 });
        pen.fill();
        pen.stroke();
        disc(0, 0, 3, INK);
        pen.restore();
      }

      for (const { wrestler, x, y, name } of bodies) {
        const above = y - (wrestler.out ? 0.6 : 1) * BODY - small / zoom;
        if (wrestler === mine) write('You', x, above - 10, (1.2 * small) / zoom, GOLD);
        else if (!wrestler.out) write(name, x, above, small / zoom);
      }
      drawParticles(true);
      pen.restore();

      const round = `Round ${world.round} of ${options.rounds}`;
      let [banner, caption] = ['', ''];
      if (world.phase === 'ready') {
        const seconds = Math.max(1, Math.ceil((COUNTDOWN - world.clock) / SECOND));
        [banner, caption] =
          world.wrestlers.length < 2 && world.clock > 1
            ? ['', 'Waiting for a rival']
            : [`${seconds}`, round];
      } else if (confirmed.phase === 'result') {
        // The room's world names the winner, as a prediction may be taken back.
        const [winner] = inRing(confirmed);
        banner = winner ? (winner.id === me ? 'You win!' : `${nameOf(winner.id)} wins`) : 'Draw';
        caption = round;
      } else if (world.phase === 'fight' && world.clock < 0.7 * SECOND) banner = 'Shove!';
      if (banner && banner !== lastBanner) play(520, banner.length > 1 ? 1040 : 520, 0.25, 0.12);
      lastBanner = banner;
      write(banner, HALF, HALF - 20, 84, GOLD);
      write(caption, HALF, HALF + 48, 1.3 * small);
      if (mine?.out && world.phase === 'fight') {
        write('You are in the crowd. Dash to throw a cushion!', HALF, 2 * HALF - small, small);
      }
    };
  },
});
