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
import { printTable } from './figures.ts';

const TICKS_PER_ALARM = [200, 1];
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

async function countHour(ticksPerAlarm: number) {
  const { d1RowsWritten } = await import('../test/sim/d1-rows.ts');
  const hour = await playRoom({ seconds: 3600, vars: { TICKS_PER_ALARM: ticksPerAlarm } });
  const d1Rows = await d1RowsWritten(hour.database);
  return { ...hour, d1Rows, total: billHour(hour, d1Rows) };
}
type Hour = Awaited<ReturnType<typeof countHour>>;

function printHours(hours: Hour[]): void {
  const lines: Record<string, (hour: Hour) => string> = {
    Matches: ({ matchTicks }) => whole(matchTicks.length),
    Alarms: ({ requests }) => whole(requests.alarms),
    'Incoming messages, at 20 to 1': ({ requests }) => whole(requests.messages),
    'Calls to the room': ({ requests }) => whole(requests.calls),
    'Calls to and from the directory': ({ requests }) => whole(requests.directory),
    '**Billed requests** (at most 3,500)': ({ total }) => whole(total.requests),
    "Puts and deletes in the room's storage": ({ rows }) => whole(rows.storage),
    'Alarms set': ({ rows }) => whole(rows.alarms),
    'Rows in the directory': ({ rows }) => whole(rows.directory),
    'Rows in D1, with indexes': ({ d1Rows }) => whole(d1Rows),
    '**Rows written** (at most 3,500)': ({ total }) => whole(total.rows),
    Cost: ({ total }) => `$${total.cost.toFixed(4)}`,
    '**Times the floor** (at most 1.6)': ({ total }) => (total.cost / FLOOR).toFixed(2),
  };
  printTable(
    ['A room-hour', ...TICKS_PER_ALARM.map((ticks) => `TICKS_PER_ALARM ${ticks}`)],
    Object.entries(lines).map(([name, cell]) => [name, ...hours.map(cell)]),
  );
}

function monthOf(players: number, { total, d1Rows }: Hour): string[] {
  const hours = (players * MINUTES_A_PLAYER) / 60 / PILOTS_A_ROOM;
  const day = Object.entries({
    requests: hours * total.requests + players * BESIDES_PLAY.objectRequests,
    seconds: hours * GIGABYTE_SECONDS_PER_HOUR,
    objectRows: hours * (total.rows - d1Rows),
    d1Rows: hours * d1Rows + players * BESIDES_PLAY.rows,
    worker: players * BESIDES_PLAY.workerRequests,
  });
  const costs = day.map(
    ([meter, used]) => Math.max(0, used * DAYS - IN_PAID_PLAN[meter]) * PRICE_OF[meter],
  );
  const paid = costs.reduce((sum, cost) => sum + cost, PAID_PLAN);
  const free = day.every(([meter, used]) => used <= FREE_A_DAY[meter]);
  const dollars = [...costs, paid].map((cost) => `$${cost.toFixed(2)}`);
  return [whole(players), whole(hours * DAYS), ...dollars, free ? 'yes' : 'no'];
}

function printMonths(hour: Hour): void {
  const { workerRequests, objectRequests, rows } = BESIDES_PLAY;
  console.log(
    `A month of ${DAYS} days. Each player flies ${MINUTES_A_PLAYER} minutes a day in a room of ${PILOTS_A_ROOM}, billed as a room of ${PILOTS},
and adds ${workerRequests} Worker requests, ${objectRequests} object requests and ${rows} rows in D1. The paid plan is $${PAID_PLAN}, and its
allowances are taken off. Stored bytes, rows read, Worker CPU time, logs, and the time that the
directory and the pilots' objects are awake are left out.\n`,
  );
  const meters = ['Object requests', 'Duration', 'Object rows', 'D1 rows', 'Worker requests'];
  printTable(
    ['Players a day', 'Room-hours', ...meters, 'Paid plan', 'Fits the free plan'],
    PLAYERS_A_DAY.map((players) => monthOf(players, hour)),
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
  console.log(`Four pilots change keys 4 times a second, match after match, for a whole hour on the fake
platform. The room is public and always being browsed. Its reports are filed in a real, empty D1.\n`);
  const hours = [];
  for (const ticks of TICKS_PER_ALARM) hours.push(await countHour(ticks));
  printHours(hours);
  await printCrossCheck();
  printMonths(hours[0]);
}
