// A program that knows Edgewing only as an installed package. It is type checked, and then run.
import { RoomClient, type RoomView, webSocketPorts } from 'edgewing/client';
import { createWorld, type GameWorld, Key, MODES, step } from 'edgewing/game';
import { decode, encode, type Message } from 'edgewing/protocol';

async function until<T>(found: () => T | false | null | undefined): Promise<T> {
  for (;;) {
    const value = found();
    if (value) return value;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

function chase({ ships, enemies }: GameWorld, seat: number): number {
  const ship = ships.find((ship) => ship.seat === seat);
  const prey = enemies.find((enemy) => ship && enemy.x > ship.x);
  if (!ship || !prey) return Key.fire;
  return Key.fire | (prey.y < ship.y ? Key.up : Key.down);
}

const allReady = ({ room, seat }: RoomView, pilots: number) =>
  room?.seats.length === pilots && room.seats.every((at) => at.ready || at.playerId === seat);

/** Hosts a match for this many pilots, and leaves once each of them has scored. */
export async function play(link: string, code: string, token: string, pilots: number) {
  const client = new RoomClient(webSocketPorts(link), { code, token, skin: 1 });
  await until(() => allReady(client.view, pilots) && client.view.room?.seats[0]);
  await until(() =>
    client.view.room?.seats.some((at) => at.host && at.playerId === client.view.seat),
  );
  client.send({ type: 'StartGame', payload: {} });
  await until(() => {
    const world = client.confirmed;
    if (world) client.setKeys(chase(world, client.view.seat));
    return world?.ships.length === pilots && world.ships.every(({ tally }) => tally.score > 0);
  });
  const { room } = client.view;
  client.leave();
  return { matchId: room?.matchId, bots: room?.seats.filter(({ bot }) => bot).length };
}

export function offline() {
  const world = createWorld({ ruleset: MODES.classic, seed: 7, speedPercent: 100 });
  step(world, [{ type: 'join', seat: 1, run: 0, skin: 1 }]);
  const sent: Message = { type: 'SetReady', payload: { ready: true }, sequence: 1, timestamp: 2 };
  return { ships: world.ships.length, heard: decode(encode(sent)).payload };
}

// @ts-expect-error The types are real: they know which fields a message has.
export const mistyped = () => encode({ type: 'SetSkin', payload: {}, sequence: 0, timestamp: 0 });
