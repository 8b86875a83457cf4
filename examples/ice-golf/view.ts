// No canvas: the picture is SVG, and the browser animates it.
import { defineView } from 'edgewing/view';
import * as art from './art.ts';
import { GOLD, SIDE, svg, text } from './art.ts';
import game, { aim, HOLE_TIME, isPlaying, isSolid, MAX_STROKES, SECOND } from './game.ts';
import { DIRECTIONS } from './rink.ts';

const [WIDTH, HEIGHT] = [SIDE + 40, SIDE + 150];
const VERDICTS = ['Eagle!', 'Birdie!', 'Par!', 'Bogey', 'Double bogey', 'In at last'];

const verdict = (strokes: number, par: number) =>
  strokes === 1 ? 'Hole in one!' : VERDICTS[Math.min(Math.max(strokes - par + 2, 0), 5)];

/** A part of the picture that is built again only when what it shows has changed. */
function layer() {
  const node = svg('g');
  let shown = '';
  const show = (facts: unknown, build: () => Node[]) => {
    if (shown !== JSON.stringify(facts)) node.replaceChildren(...build());
    shown = JSON.stringify(facts);
  };
  return { node, show };
}

export default defineView(game, {
  width: WIDTH,
  height: HEIGHT,
  create({ element, reducedMotion }) {
    const [ice, guides, pucks, words, card] = [layer(), layer(), layer(), layer(), layer()];
    const timer = svg('rect', { class: 'timer', y: -28, height: 8, rx: 4 });
    const style = {
      'font-family': 'system-ui, sans-serif',
      'font-weight': 700,
      'text-anchor': 'middle',
    };
    const layers = [ice, guides, pucks, words, card].map(({ node }) => node);
    const root = svg('svg', { viewBox: `-20 -90 ${WIDTH} ${HEIGHT}`, ...style }, timer, ...layers);
    element.append(root);
    let sprites: SVGElement[] = [];

    function ripple(cell: number, stroke: string) {
      const [cx, cy] = art.centre(cell);
      const ring = root.appendChild(
        svg('circle', { cx, cy, fill: 'none', stroke, 'stroke-width': 8 }),
      );
      const growth = { r: ['25px', '110px'], opacity: [1, 0] };
      ring.animate(growth, { duration: 700, easing: 'ease-out' }).onfinish = () => ring.remove();
    }

    return ({ world, confirmed, events, players, me, nameOf, colourOf, options }) => {
      const { hole, number } = world;
      const mine = world.pucks.find(({ id }) => id === me);
      const playing = mine && world.clock > 0 && isPlaying(world, mine) ? mine : undefined;

      ice.show(hole, () => art.rink(hole));
      const ends = playing ? DIRECTIONS.map((way) => aim(world, playing, way)) : [];
      guides.show(ends, () =>
        ends.flatMap((end) => (playing && end !== playing.at ? art.guide(playing.at, end) : [])),
      );

      pucks.show([number, me, world.pucks.map(({ id }) => nameOf(id))], () => {
        sprites = world.pucks.map(({ id }) => art.puck(colourOf(id), nameOf(id), id === me));
        return sprites;
      });
      // A press shows in `world` at once. Sliding there by a transition, and not with `between`,
      // takes the same short time wherever in a tick the press falls.
      for (const [index, puck] of world.pucks.entries()) {
        const { at } = puck;
        const [x, y] = art.centre(at);
        const faint = !isSolid(world, puck) && puck !== playing;
        Object.assign(sprites[index].style, {
          translate: `${x}px ${y}px`,
          scale: at === hole.cup ? '0' : '1',
          opacity: faint && at !== hole.cup ? '0.4' : '1',
          transition: reducedMotion
            ? ''
            : 'translate 0.22s ease-out, scale 0.3s 0.2s, opacity 0.5s',
        });
      }
      for (const { holed } of reducedMotion ? [] : events) ripple(hole.cup, colourOf(holed));

      const seconds = Math.ceil(Math.max(0, world.clock) / SECOND);
      timer.setAttribute('width', `${(SIDE * Math.max(0, world.clock)) / HOLE_TIME}`);
      timer.setAttribute('fill', seconds > 10 ? '#7fdcff' : '#ff4d5e');
      let status = '';
      if (mine?.at === hole.cup)
        status = `${verdict(mine.strokes, hole.par)} You took ${mine.strokes}.`;
      else if (mine && !playing) status = `This hole costs you ${MAX_STROKES}.`;
      else if (mine)
        status = mine.strokes ? `Strokes: ${mine.strokes}` : 'Plan a way to the flag, then slide.';
      words.show([number, seconds, status], () => [
        text(`Hole ${number} of ${options.holes}`, 0, -58, 30, { 'text-anchor': 'start' }),
        text(`Par ${hole.par}`, SIDE / 2, -58, 30, { fill: GOLD }),
        text(`${seconds} s`, SIDE, -58, 30, { 'text-anchor': 'end' }),
        text(status, SIDE / 2, SIDE + 34, 28),
      ]);

      // The card waits for the room, and for the last puck to drop.
      const over = confirmed.clock < 0 && world.clock < 0;
      card.show(over && players.length, () => (over ? art.scorecard(confirmed, [...players]) : []));
    };
  },
});
