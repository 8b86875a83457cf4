import { defineView } from 'edgewing/view';
import game, { BODY, CUSHION } from './game.ts';

export default defineView(game, {
  width: 800,
  height: 800,
  create:
    ({ context }) =>
    ({ world, players, between }) => {
      const disc = (x: number, y: number, radius: number, colour: string) => {
        context.fillStyle = colour;
        context.beginPath();
        context.arc(400 + x, 400 + y, Math.max(0, radius), 0, 2 * Math.PI);
        context.fill();
      };
      disc(0, 0, world.radius, '#d9b382');
      for (const { x, y } of world.cushions) disc(x, y, CUSHION, '#fff');
      for (const { id, out } of world.wrestlers) {
        const x = between(({ wrestlers }) => wrestlers.find((other) => other.id === id)?.x);
        const y = between(({ wrestlers }) => wrestlers.find((other) => other.id === id)?.y);
        const colour = players.find((player) => player.id === id)?.colour ?? '#888';
        disc(x, y, out ? BODY / 2 : BODY, colour);
      }
    },
});
