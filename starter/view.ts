// The picture. It runs only in the browser, so it may use clocks, Math.random and any renderer.
import { defineView } from 'edgewing/view';
import game, { FIELD, RADIUS, TICK_RATE } from './game.ts';

const RIPPLE_MS = 400;

export default defineView(game, {
  ...FIELD,
  create({ context: pen, reducedMotion }) {
    let ripples: { x: number; y: number; colour: string; since: number }[] = [];

    function ring(x: number, y: number, radius: number, colour: string, turns = 1) {
      pen.beginPath();
      pen.arc(x, y, radius, -Math.PI / 2, (2 * turns - 0.5) * Math.PI);
      pen.strokeStyle = colour;
      pen.lineWidth = 3;
      pen.stroke();
    }

    function label(text: string, x: number, y: number, size: number) {
      pen.font = `bold ${size}px system-ui, sans-serif`;
      pen.textAlign = 'center';
      pen.fillStyle = '#fff';
      pen.fillText(text, x, y);
    }

    return ({ world, between, events, players, me, now, ghost }) => {
      pen.fillStyle = '#14202e';
      pen.fillRect(0, 0, FIELD.width, FIELD.height);
      label(`${Math.ceil(world.ticksLeft / TICK_RATE)}`, FIELD.width / 2, 48, 36);

      for (const { x, y } of world.gems) {
        const width = reducedMotion ? 10 : 7 + 3 * Math.sin(now / 200 + x);
        pen.fillStyle = '#ffd84d';
        pen.fill(new Path2D(`M${x} ${y - 14}l${width} 14l${-width} 14l${-width} -14z`));
      }

      // Each event comes once, so it can start an effect or a sound.
      for (const { id, x, y } of events) {
        const colour = players.find((player) => player.id === id)?.colour ?? '#fff';
        ripples.push({ x, y, colour, since: now });
      }
      ripples = ripples.filter(({ since }) => now - since < RIPPLE_MS);
      for (const { x, y, colour, since } of ripples) {
        const age = (now - since) / RIPPLE_MS;
        pen.globalAlpha = 1 - age;
        ring(x, y, 12 + 40 * age, colour);
      }
      pen.globalAlpha = 1;

      // In a challenge, the run to beat. It has a world of its own, from the same seed.
      if (ghost) {
        const x = ghost.between((world) => world.runners[ghost.id]?.x);
        const y = ghost.between((world) => world.runners[ghost.id]?.y);
        pen.globalAlpha = 0.4;
        ring(x, y, RADIUS - 1, '#fff');
        label(ghost.name, x, y + RADIUS + 20, 16);
        pen.globalAlpha = 1;
      }

      for (const { id, name, colour } of players) {
        // The screen draws more often than the rules tick, and `between` fills the gap.
        const x = between((world) => world.runners[id]?.x);
        const y = between((world) => world.runners[id]?.y);
        ring(x, y, RADIUS - 1, colour);
        pen.fillStyle = colour;
        pen.fill();
        const stamina = (world.runners[id]?.stamina ?? 0) / TICK_RATE;
        if (id === me) ring(x, y, RADIUS + 6, '#fff', stamina);
        label(id === me ? 'You' : name, x, y > 3 * RADIUS ? y - RADIUS - 14 : y + RADIUS + 24, 16);
      }
    };
  },
});
