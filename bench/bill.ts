import {
  billHour,
  FLOOR,
  GIGABYTE_SECONDS_PER_HOUR,
  PILOTS,
  PRICES,
  playRoom,
} from '../test/sim/bill.ts';
import { importSqlAsText } from '../test/support/sql-modules.ts';
import { countOnWorkerd } from './bill-workerd.ts';
import { measureBusyShares } from './capacity.ts';
import { printTable } from './figures.ts';

const TICKS_PER_ALARM = [200, 1];
const CREWS = [PILOTS, 2, 1];
const CHECK_SECONDS = 30;

const PLAYERS_A_DAY = [10, 1000, 100_000];
const DAYS = 30;
const MINUTES_A_PLAYER = 30;
const PILOTS_A_ROOM = 2;
/** For pages, boards, profiles and friends, in a player's day. Assumed, not measured. */
const BESIDES_PLAY = { workerRequests: 30, objectRequests: 30, rows: 20 };
const PAID_PLAN = 5;
const IN_PAID_PLAN = { requests: 1e6, seconds: 4e5, objectRows: 5e7, d1Rows: 5e7, worker: 1e7 };
const FREE_A_DAY = { requests: 1e5, seconds: 13_000, objectRows: 1e5, d1Rows: 1e5, worker: 1e5 };
const PRICE_OF = {
  requests: PRICES.objectRequest,
  seconds: PRICES.gigabyteSecond,
  objectRows: PRICES.rowWritten,
  d1Rows: PRICES.rowWritten,
  worker: PRICES.workerRequest,
};

const whole = (value: number) => Math.round(value).toLocaleString('en');

async function countHour(pilots: number, stream: string, awake: number, vars = {}) {
  const { d1RowsWritten } = await import('../test/sim/d1-rows.ts');
  const hour = await playRoom({ seconds: 3600, pilots, stream, vars });
  const d1Rows = await d1RowsWritten(hour.database);
  const name = `${pilots}, ${stream === 'relay' ? 'asleep' : 'awake'}`;
  return { ...hour, stream, name, awake, d1Rows, total: billHour(hour, d1Rows, awake) };
}
type Hour = Awaited<ReturnType<typeof countHour>>;

/** What an hour takes from each meter, if incoming messages count at `ratio` to one request. */
function metersOf({ total, requests, d1Rows, awake, messages }: Hour, ratio = 20) {
  return {
    requests: total.requests - requests.messages + messages / ratio,
    seconds: awake * GIGABYTE_SECONDS_PER_HOUR,
    objectRows: total.rows - d1Rows,
    d1Rows,
  };
}

const freeHours = (hour: Hour, ratio: number) =>
  Math.min(
    ...Object.entries(metersOf(hour, ratio)).map(([meter, used]) => FREE_A_DAY[meter] / used),
  ).toFixed(1);

function printHours(hours: Hour[]): void {
  const lines: Record<string, (hour: Hour) => string> = {
    Matches: ({ matchTicks }) => whole(matchTicks.length),
    Alarms: ({ requests }) => whole(requests.alarms),
    'Incoming messages, at 20 to 1': ({ requests }) => whole(requests.messages),
    'Calls to the room': ({ requests }) => whole(requests.calls),
    'Calls to and from the directory': ({ requests }) => whole(requests.directory),
    '**Billed requests**': ({ total }) => whole(total.requests),
    "Puts and deletes in the room's storage": ({ rows }) => whole(rows.storage),
    'Alarms set': ({ rows }) => whole(rows.alarms),
    'Rows in the directory': ({ rows }) => whole(rows.directory),
    'Rows in D1, with indexes': ({ d1Rows }) => whole(d1Rows),
    '**Rows written**': ({ total }) => whole(total.rows),
    'Time billed': ({ awake }) => `${(100 * awake).toFixed(1)}%`,
    Cost: ({ total }) => `$${total.cost.toFixed(4)}`,
    '**Against an hour awake**': ({ total }) => (total.cost / FLOOR).toFixed(2),
    'Free hours a day, messages at 20 to 1': (hour) => freeHours(hour, 20),
    'Free hours a day, every message a request': (hour) => freeHours(hour, 1),
  };
  printTable(
    ['A room-hour, by pilots', ...hours.map(({ name }) => name)],
    Object.entries(lines).map(([name, cell]) => [name, ...hours.map(cell)]),
  );
}

function monthOf(players: number, hour: Hour): string[] {
  const hours = (players * MINUTES_A_PLAYER) / 60 / PILOTS_A_ROOM;
  const { requests, seconds, objectRows, d1Rows } = metersOf(hour);
  const day = Object.entries({
    requests: hours * requests + players * BESIDES_PLAY.objectRequests,
    seconds: hours * seconds,
    objectRows: hours * objectRows,
    d1Rows: hours * d1Rows + players * BESIDES_PLAY.rows,
    worker: players * BESIDES_PLAY.workerRequests,
  });
  // What passes a meter's allowance is rounded up to the next million.
  const costs = day.map(
    ([meter, used]) =>
      Math.ceil(Math.max(0, used * DAYS - IN_PAID_PLAN[meter]) / 1e6) * 1e6 * PRICE_OF[meter],
  );
  const paid = costs.reduce((sum, cost) => sum + cost, PAID_PLAN);
  const free = day.every(([meter, used]) => used <= FREE_A_DAY[meter]);
  const dollars = [...costs, paid].map((cost) => `$${cost.toFixed(2)}`);
  return [
    whole(players),
    hour.stream === 'relay' ? 'asleep' : 'awake',
    whole(hours * DAYS),
    ...dollars,
    free ? 'yes' : 'no',
  ];
}

function printMonths(hours: Hour[]): void {
  const { workerRequests, objectRequests, rows } = BESIDES_PLAY;
  console.log(
    `A month of ${DAYS} days. Each player flies ${MINUTES_A_PLAYER} minutes a day in a room of ${PILOTS_A_ROOM}, billed as a room of ${PILOTS},
and adds ${workerRequests} Worker requests, ${objectRequests} object requests and ${rows} rows in D1. The paid plan is $${PAID_PLAN}, and its
allowances are taken off. Stored bytes, rows read, Worker CPU time, logs, and the time that the
directory and the pilots' objects are awake are left out.\n`,
  );
  const meters = ['Object requests', 'Duration', 'Object rows', 'D1 rows', 'Worker requests'];
  printTable(
    ['Players a day', 'Rooms', 'Room-hours', ...meters, 'Paid plan', 'Fits the free plan'],
    PLAYERS_A_DAY.flatMap((players) => hours.map((hour) => monthOf(players, hour))),
  );
}

async function printCrossCheck(): Promise<void> {
  const counts = await countOnWorkerd(TICKS_PER_ALARM, CHECK_SECONDS);
  printTable(
    [`${CHECK_SECONDS} s of play`, 'Platform', 'Ticks', 'Alarms', 'Alarms set', 'Puts and deletes'],
    counts.map(({ ticksPerAlarm, platform, ticks, alarms, alarmsSet, writes }) => [
      `TICKS_PER_ALARM ${ticksPerAlarm}`,
      platform,
      ...[ticks, alarms, alarmsSet, writes].map(whole),
    ]),
  );
}

export default async function bill(): Promise<void> {
  importSqlAsText();
  console.log(`Pilots change keys 4 times a second, match after match, for a whole hour on the fake
platform. The room is public and always being browsed. Its reports are filed in a real, empty D1.\n`);
  const busy = await measureBusyShares(CREWS);
  const hours = [];
  for (const [index, pilots] of CREWS.entries()) {
    hours.push(
      await countHour(pilots, 'relay', busy[index] ?? 1),
      await countHour(pilots, 'inputs', 1),
    );
  }
  const everyTick = await countHour(PILOTS, 'inputs', 1, { TICKS_PER_ALARM: 1 });
  printHours([...hours, { ...everyTick, name: `${PILOTS}, an alarm a tick` }]);
  await printCrossCheck();
  printMonths(hours.slice(0, 2));
}
