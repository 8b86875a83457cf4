// Draws with the very code that examples/sumo draws with.
import view from '../../../examples/sumo/view.ts';
import { join } from './client.ts';
import { listen } from './controls.ts';

const COLOURS = '#ff5555 #44aaff #55dd77 #ffdd44 #cc77ff #ff9933 #44dddd #ff88bb'.split(' ');

const query = new URLSearchParams(location.search);
const options = { name: query.get('name') ?? undefined, rounds: Number(query.get('rounds')) };
const url = query.get('server') ?? 'http://localhost:2567';
const { room, me, frame } = await join(url, options, sessionStorage.getItem('token'));
addEventListener('pagehide', () => sessionStorage.setItem('token', room.reconnectionToken));

const [canvas] = document.getElementsByTagName('canvas');
const [scores, status] = document.getElementsByTagName('p');
const [lobby] = document.getElementsByTagName('nav');
for (const button of lobby.querySelectorAll('button'))
  button.onclick = () => room.send(button.name);
room.onDrop(() => status.replaceChildren('Reconnecting…'));
room.onReconnect(() => status.replaceChildren());
room.onLeave(() => status.replaceChildren('Disconnected. Reload to play again.'));

const context = canvas.getContext('2d');
const reducedMotion = matchMedia('(prefers-reduced-motion)').matches;
const { signal } = new AbortController();
const draw = await view.create({ canvas, context, reducedMotion, signal, volume: 1 });
const read = listen(canvas);
const colourOf = (id: number) => COLOURS[(id - 1) % COLOURS.length];

requestAnimationFrame(function loop(now) {
  requestAnimationFrame(loop);
  const { world, events } = frame(now, read);
  const players = [...room.state.wrestlers.values()].sort((a, b) => b.points - a.points);
  const nameOf = (id: number) => players.find((player) => player.id === id)?.name ?? '';
  scores.textContent = players.map(({ name, points }) => `${name} ${points}`).join(' · ');
  lobby.hidden = world.phase !== 'lobby';
  context.reset();
  if (!lobby.hidden) return;
  const smoothed = { world, confirmed: world, alpha: 1, between: (pick) => pick(world) };
  draw({ ...smoothed, events, me, nameOf, colourOf, options: room.state, now });
});
