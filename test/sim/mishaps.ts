// What can happen in one step of a simulation. Each has a weight, which is how often it does.
import { allKeys } from '../../src/kit/game/game.ts';
import type { createRig } from './rig.ts';

export type Rig = ReturnType<typeof createRig>;
export type Person = ReturnType<Rig['person']>;

const say = (person: Person, type, payload = {}) => person.client.send({ type, payload });

export const isGone = (person: Person) => person.client.view.status.state === 'closed';

export function reopen(person: Person): void {
  person.client.close();
  person.client = person.open();
}

/** Presses whichever button would get a match going. */
export function getFlying(person: Person): void {
  const { room, seat } = person.client.view;
  const own = room?.seats.find(({ playerId }) => playerId === seat);
  if (!own) return;
  if (room.matchId && !person.client.stillLoading) person.client.loaded();
  if (room.matchId) say(person, 'PauseRequest', { pause: false });
  else if (own.host) say(person, 'StartGame');
  else say(person, 'SetReady', { ready: true });
}

type Mishap = (rig: Rig, person: Person, everyone: Person[]) => unknown;

export const MISHAPS: Record<string, [weight: number, Mishap]> = {
  keys: [
    120,
    ({ game, random }, { client }) => client.setKeys(Math.floor(random() * (allKeys(game) + 1))),
  ],
  frame: [20, (_, { client }) => client.frame()],
  getFlying: [40, (_, person) => getFlying(person)],
  vote: [3, (_, person) => say(person, 'PauseRequest', { pause: true })],
  query: [1, (_, person) => say(person, 'GetLeaderboard', { period: 0, limit: 5, players: 0 })],
  chat: [2, (_, person) => say(person, 'SendChat', { text: 'hello' })],
  wingmen: [
    2,
    ({ random }, person) => say(person, 'SetWingmen', { count: Math.floor(random() * 4) }),
  ],
  rematch: [3, (_, person) => say(person, 'Rematch', { want: true })],
  giveUp: [1, (_, person) => say(person, 'GiveUp', { giveUp: true })],
  access: [1, ({ random }, person) => say(person, 'SetRoomAccess', { public: random() < 0.5 })],
  speed: [
    1,
    ({ random }, person) =>
      say(person, 'SetRoomConfig', { speedPercent: random() < 0.5 ? 100 : 200 }),
  ],
  takeSeat: [2, (_, person) => say(person, 'TakeSeat')],
  passHost: [1, (_, person, [first]) => say(person, 'PassHost', { pilotId: first.pilot.id })],
  stall: [5, ({ random }, { network }) => network.stall(random() * random() * 6000)],
  drop: [
    4,
    ({ random }, { network }) => network.drop({ room: random() < 0.5, client: random() < 0.7 }),
  ],
  offline: [
    1,
    ({ clock, random }, { network }) => {
      network.offline = true;
      network.drop();
      clock.later(random() * 12_000, () => {
        network.offline = false;
      });
    },
  ],
  reload: [3, (_, person) => reopen(person)],
  slowReload: [
    2,
    ({ clock, random }, person) => {
      person.client.close();
      const client = person.open({ loading: true });
      person.client = client;
      client.stillLoading = true;
      clock.later(random() * 8000, () => Object.assign(client, { stillLoading: false }).loaded());
    },
  ],
  secondTab: [
    1,
    (_, person) => {
      person.abandoned = [...(person.abandoned ?? []), person.client];
      person.client = person.open();
    },
  ],
  hide: [
    2,
    ({ clock, random }, { client }) => {
      client.setHidden(true);
      clock.later(random() * 12_000, () => client.setHidden(false));
    },
  ],
  leave: [2, (_, person) => person.client.leave()],
  comeBack: [12, (_, person) => isGone(person) && reopen(person)],
  crash: [2, ({ host }) => host.crash()],
  hibernate: [2, ({ host }) => host.room?.room.match && host.hibernate()],
  serverStall: [1, ({ host, random }) => host.stall(random() * random() * 12_000)],
  repeatAlarm: [2, ({ host }) => host.fireAlarm()],
  lateAlarms: [
    1,
    ({ host, random }) => {
      host.alarmDelay = () => random() * random() * 8000;
    },
  ],
  database: [
    3,
    ({ database, random }) => {
      database.health = ['up', 'up', 'up', 'down', 'hanging', 'lossy'][Math.floor(random() * 6)];
    },
  ],
  /** Everyone takes a break, for long enough that the room hibernates. */
  nap: [
    0.5,
    ({ clock }, _, everyone) => {
      for (const person of everyone) say(person, 'PauseRequest', { pause: true });
      return clock.run(14_000);
    },
  ],
};

const TOTAL_WEIGHT = Object.values(MISHAPS).reduce((sum, [weight]) => sum + weight, 0);

export function pickMishap(random: () => number): string {
  let left = random() * TOTAL_WEIGHT;
  return (
    Object.keys(MISHAPS).find((name) => {
      left -= MISHAPS[name][0];
      return left < 0;
    }) ?? 'keys'
  );
}
