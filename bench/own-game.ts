// examples/sumo against the same game on Colyseus.
import sumo from '../examples/sumo/game.ts';
import { inputLayout } from '../src/kit/define/input.ts';
import { toHostedGame } from '../src/kit/define/to-hosted-game.ts';
import { createRig } from '../test/sim/rig.ts';
import { printTable, sum } from './figures.ts';
import { onTheWire } from './on-the-wire.ts';
import { printLines } from './own-game-lines.ts';
import { FRAME_MS, PLAYERS, ROUNDS, SECONDS, type Traffic, thumb } from './own-game-player.ts';
import { bundled, installColyseus, resultOf } from './programs.ts';

/** The real room and clients, on the fake platform. They ask for the stream that the page does. */
async function ourTraffic(): Promise<Traffic> {
  const options = { options: { rounds: ROUNDS } };
  const { fly, clock, host } = createRig({ game: toHostedGame(sumo), stream: 'relay', options });
  const { pack } = inputLayout(sumo.input);
  const people = await fly(PLAYERS, { delay: 30, jitter: 5 });
  const sizes: number[] = [];
  for (const { peer } of host.sockets) {
    const { message } = peer;
    peer.message = (data) => sizes.push(data.length) && message(data);
  }
  let isOver = false;
  for (const [index, { client }] of people.entries()) {
    const move = thumb(index + 1);
    const draw = () => {
      const world = client.frame()?.next.world;
      if (world) client.setKeys(pack(move(world, clock.now)));
      if (!isOver) clock.later(FRAME_MS, draw);
    };
    clock.later((FRAME_MS * index) / PLAYERS, draw);
  }
  await clock.run(SECONDS * 1000);
  isOver = true;
  if (people.some(({ client }) => client.stats.desyncs > 0 || !client.confirmed)) {
    throw new Error('A client lost the match.');
  }
  return { sizes, clientSeconds: PLAYERS * SECONDS, round: people[0].client.confirmed.world.round };
}

export default async function ownGame(): Promise<void> {
  printLines();
  installColyseus();
  const colyseus = resultOf<Traffic>(bundled('colyseus/sumo-bytes.ts'));
  const row = (name: string, traffic: Traffic) => {
    const cells = (cost: (size: number) => number) => {
      const rate = ({ sizes, clientSeconds }: Traffic) => sum(sizes.map(cost)) / clientSeconds;
      return [rate(traffic).toFixed(0), (rate(traffic) / rate(colyseus)).toFixed(2)];
    };
    const costs = [(size: number) => size, (size: number) => onTheWire([size])];
    return [
      name,
      traffic.round,
      (traffic.sizes.length / traffic.clientSeconds).toFixed(1),
      ...costs.flatMap(cells),
    ];
  };
  console.log(`The first ${SECONDS} seconds of a match of ${PLAYERS}.\n`);
  printTable(
    [
      'A second, to a client',
      'Rounds',
      'Messages',
      'Payload',
      'Ratio',
      'With TLS and TCP/IP',
      'Ratio',
    ],
    [row('Edgewing', await ourTraffic()), row('Colyseus', colyseus)],
  );
}
