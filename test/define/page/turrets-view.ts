// Draws each player, and leaves what it was given in `globalThis.seen` for a test to read.
import { defineView } from 'edgewing/view';
import turrets from './turrets.ts';

const seen = { created: 0, events: [], broken: false };
Object.assign(globalThis, { seen });

export default defineView(turrets, {
  width: 400,
  height: 400,
  create({ context }) {
    seen.created++;
    return ({ players, me, events, between }) => {
      if (seen.broken) throw new Error('Out of paint');
      Object.assign(seen, { players, me, events: [...seen.events, ...events] });
      context.strokeStyle = '#fff4';
      context.strokeRect(1, 1, 398, 398);
      for (const { id, colour, name } of players) {
        const [x, y] = [between((world) => world.at[id].x), between((world) => world.at[id].y)];
        context.fillStyle = colour;
        context.fillRect(x - 10, y - 10, 20, 20);
        context.fillText(name, x - 10, y - 16);
      }
    };
  },
});
