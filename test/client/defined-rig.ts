// A defined game's room on the simulated network, and programs that join it.
import { joinOver } from '../../src/kit/client/join/join-room.ts';
import { toHostedGame } from '../../src/kit/define/to-hosted-game.ts';
import { CODE } from '../sim/host.ts';
import { FakeNetwork } from '../sim/network.ts';
import { createRig } from '../sim/rig.ts';

export function definedRig(definition, { revision, ...setup } = {}) {
  const rig = createRig({ ...setup, game: { ...toHostedGame(definition), revision } });
  const { clock, host, random, database } = rig;

  async function enter({
    delay = 20,
    jitter = 0,
    isGone = false,
    offline = false,
    ...options
  } = {}) {
    const network = new FakeNetwork(clock, host, random, { delay, jitter });
    network.offline = offline;
    const traffic = { sent: 0, closes: [] };
    const connect = network.connect.bind(network);
    network.connect = (path, handlers) => {
      const close = (code, reason) => {
        traffic.closes.push(code);
        handlers.close(code, reason);
      };
      const link = connect(path, { ...handlers, close });
      const send = (data) => {
        traffic.sent++;
        link.send(data);
      };
      return { ...link, send };
    };
    const route = { ports: network, server: 'the server', isRoomGone: async () => isGone };
    const { token } = database.newPilot();
    const joining = joinOver(route, { game: definition, code: CODE, token, ...options });
    let settled = false;
    const settle = () => {
      settled = true;
    };
    joining.then(settle, settle);
    await clock.until(() => {
      clock.awaitPromises();
      return settled;
    });
    return Object.assign(await joining, { network, traffic });
  }

  /** Programs in a running match. `each` gives the options of each, by its index. */
  async function match(count, each = (_index) => ({})) {
    const rooms = [];
    while (rooms.length < count) rooms.push(await enter(each(rooms.length)));
    for (const room of rooms) room.ready();
    rooms[0].start();
    await clock.until(() => rooms.every((room) => room.phase === 'playing'));
    return rooms;
  }

  return { ...rig, enter, match };
}
