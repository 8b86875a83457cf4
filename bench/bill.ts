import { METER_NAMES, METERS, MONTH_DAYS } from '../src/kit/api/usage.ts';
import { BESIDES_PLAY } from '../src/kit/billing/estimate.ts';
import {
  freeShareOf,
  fullestMeter,
  GIGABYTE_SECONDS_PER_HOUR,
  MESSAGES_PER_REQUEST,
  monthlyCharge,
  PAID_PLAN_DOLLARS,
  type Readings,
} from '../src/kit/billing/prices.ts';
import { billHour, FLOOR, PILOTS, playRoom } from '../test/sim/bill.ts';
import { importSqlAsText } from '../test/support/sql-modules.ts';
import { countOnWorkerd } from './bill-workerd.ts';
import { measureBusyShares } from './capacity.ts';
import { printTable } from './figures.ts';

const TICKS_PER_ALARM = [200, 1];
const CREWS = [PILOTS, 2, 1];
const CHECK_SECONDS = 30;

const PLAYERS_A_DAY = [10, 1000, 100_000];
const MINUTES_A_PLAYER = 30;
const PILOTS_A_ROOM = 2;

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
function metersOf(
  { total, requests, d1Rows, awake, messages }: Hour,
  ratio = MESSAGES_PER_REQUEST,
): Readings {
  return {
    objectRequests: total.requests - requests.messages + messages / ratio,
    duration: awake * GIGABYTE_SECONDS_PER_HOUR,
    objectRows: total.rows - d1Rows,
    d1Rows,
    workerRequests: 0,
  };
}

function freeHours(hour: Hour, ratio: number): string {
  const used = metersOf(hour, ratio);
  return (1 / freeShareOf(used, fullestMeter(used))).toFixed(1);
}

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
  const { objectRequests, duration, objectRows, d1Rows } = metersOf(hour);
  const day: Readings = {
    objectRequests: hours * objectRequests + players * BESIDES_PLAY.objectRequests,
    duration: hours * duration,
    objectRows: hours * objectRows,
    d1Rows: hours * d1Rows + players * BESIDES_PLAY.d1Rows,
    workerRequests: players * BESIDES_PLAY.workerRequests,
  };
  const costs = METERS.map((meter) => monthlyCharge(meter, day[meter] * MONTH_DAYS));
  const paid = costs.reduce((sum, cost) => sum + cost, PAID_PLAN_DOLLARS);
  const free = freeShareOf(day, fullestMeter(day)) <= 1;
  const dollars = [...costs, paid].map((cost) => `$${cost.toFixed(2)}`);
  return [
    whole(players),
    hour.stream === 'relay' ? 'asleep' : 'awake',
    whole(hours * MONTH_DAYS),
    ...dollars,
    free ? 'yes' : 'no',
  ];
}

function printMonths(hours: Hour[]): void {
  const { workerRequests, objectRequests, d1Rows } = BESIDES_PLAY;
  console.log(
    `A month of ${MONTH_DAYS} days. Each player flies ${MINUTES_A_PLAYER} minutes a day in a room of ${PILOTS_A_ROOM}, billed as a room of ${PILOTS},
and adds ${workerRequests} Worker requests, ${objectRequests} object requests and ${d1Rows} rows in D1. The paid plan is $${PAID_PLAN_DOLLARS}, and its
allowances are taken off. Stored bytes, rows read, Worker CPU time, logs, and the time that the
directory and the pilots' objects are awake are left out.\n`,
  );
  const meters = METERS.map((meter) => METER_NAMES[meter]);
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
