import { EventEmitter, once } from 'node:events';
import { WebSocket } from 'ws';
import { Status } from '../../src/kit/api/social.ts';
import { decode, encode } from '../../src/shooter/wire/protocol.ts';

const statusName = (status) => Object.keys(Status).find((name) => Status[name] === status);

/** One social socket, which keeps all that it is sent. It pings only when told to. */
export class SocialTab {
  messages = [];
  closed = null;
  pongs = 0;
  sequence = 0;
  news = new EventEmitter().setMaxListeners(0);

  static async open(server, id) {
    const tab = new SocialTab();
    tab.socket = new WebSocket(`${server.url}/api/pilots/${id}/socket`);
    tab.socket.on('message', (data, binary) => {
      if (binary) tab.messages.push(decode(data));
      else tab.pongs++;
      tab.news.emit('change');
    });
    tab.socket.on('close', (code, reason) => {
      tab.closed = { code, reason: String(reason) };
      tab.news.emit('change');
    });
    await once(tab.socket, 'open');
    return tab;
  }

  /** Sends a message, and gives the name of its ack's status. */
  async ask(type, payload = {}) {
    const sequence = this.send(type, payload);
    const ack = await this.until(() =>
      this.messages.find((each) => each.type === `${type}Ack` && each.sequence === sequence),
    );
    return statusName(ack.payload.status);
  }

  send(type, payload = {}) {
    this.socket.send(encode({ type, payload, sequence: ++this.sequence, timestamp: 0 }));
    return this.sequence;
  }

  to(type, { id }, rest = {}) {
    return this.ask(type, { pilotId: id, ...rest });
  }

  say(friend, text) {
    return this.to('SendPrivateMessage', friend, { text });
  }

  /** Fresh from the server, and after any news that had reached the pilot's object. */
  async lists() {
    await this.ask('GetFriends');
    return this.latest('FriendList');
  }

  async history(friend, before = 0) {
    await this.to('GetMessageHistory', friend, { before });
    return this.latest('MessageHistory');
  }

  all(type) {
    return this.messages.filter((each) => each.type === type).map(({ payload }) => payload);
  }

  latest(type) {
    return this.all(type).at(-1);
  }

  async until(condition) {
    for (;;) {
      const value = condition();
      if (value) return value;
      if (this.closed) throw new Error(`Closed (${this.closed.reason}) awaiting ${condition}`);
      await once(this.news, 'change');
    }
  }

  async closeCode() {
    return (await this.until(() => this.closed)).code;
  }

  close() {
    this.socket.close();
    return this.closeCode();
  }
}

/** Resolves once everything that follows a login has arrived. */
export async function logIn(server, { id, name, token }) {
  const tab = Object.assign(await SocialTab.open(server, id), { id, name, token });
  tab.send('Login', { token });
  await tab.ask('SetPresence', { roomCode: '' });
  return tab;
}

export const online = (server, ...names) =>
  Promise.all(names.map(async (name) => logIn(server, await server.newPilot(name))));

export async function befriend(asker, asked) {
  await asker.to('SendFriendRequest', asked);
  await asked.to('AcceptFriendRequest', asker);
  await asker.until(() => idsOf(asker.latest('FriendList').friends).includes(asked.id));
}

export async function twoFriends(server) {
  const [ada, bo] = await online(server, 'Ada', 'Bo');
  await befriend(ada, bo);
  return [ada, bo];
}

export const idsOf = (list) => list.map(({ pilotId }) => pilotId);
export const textsOf = (list) => list.map(({ text }) => text);

const SEEDS = {
  friends: 'friends (pilot_id, friend_id) SELECT ?1, id FROM crowd UNION SELECT id, ?1 FROM crowd',
  outgoing: 'friend_requests SELECT ?1, id FROM crowd',
  incoming: 'friend_requests SELECT id, ?1 FROM crowd',
  blocked: 'blocks SELECT ?1, id FROM crowd',
};
let crowds = 0;

/** Fills one of a pilot's lists with made-up pilots, straight in the database. */
export function seed({ db }, { id }, list, count) {
  const prefix = String(crowds++).padStart(4, '0');
  const ids = JSON.stringify(Array.from({ length: count }, (_, at) => prefix + at));
  const crowd = 'WITH crowd AS (SELECT value AS id FROM json_each(?2)) INSERT INTO';
  const pilots =
    'pilots (id, token_hash, name, bot, created_at) SELECT id, id, ?1, 0, 0 FROM crowd';
  return db.batch([pilots, SEEDS[list]].map((sql) => db.prepare(`${crowd} ${sql}`).bind(id, ids)));
}

/** The real Worker, with pilots' objects that log each waking and can say what they store. */
export const OBSERVED_PILOTS = `
  import worker, { PilotObject as Pilot } from './index.js';
  export * from './index.js';
  export default worker;
  export class PilotObject extends Pilot {
    constructor(state, env) {
      super(state, env);
      console.log(JSON.stringify({ event: 'woke', object: state.id.toString() }));
    }
    async stored() {
      const { storage } = this.ctx;
      return JSON.stringify({ alarm: await storage.getAlarm(), keys: [...(await storage.list()).keys()] });
    }
  }`;

export async function observePilot(server, pilotId) {
  const pilots = await server.miniflare.getDurableObjectNamespace('PILOTS');
  const id = pilots.idFromName(pilotId);
  const object = id.toString();
  return {
    wakings: () =>
      server.logs.filter((log) => log.event === 'woke' && log.object === object).length,
    stored: async () => JSON.parse(await pilots.get(id).stored()),
  };
}
