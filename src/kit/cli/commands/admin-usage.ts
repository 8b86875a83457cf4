import type { Command } from 'commander';
import { MAX_USAGE_DAYS, METER_NAMES, type Usage, usage } from '../../api/usage.ts';
import { between } from '../arguments.ts';
import { print } from '../terminal.ts';
import type { Call } from './admin-call.ts';

const DEFAULT_DAYS = 14;

const whole = (value: number) => value.toLocaleString('en');
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const dollars = (amount: number) => `$${amount.toFixed(2)}`;

/** The first column is set to the left, and the figures to the right. */
function printTable(rows: string[][]): void {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  for (const row of rows) {
    print(
      row.map((cell, at) => (at ? cell.padStart(width(at)) : cell.padEnd(width(0)))).join('  '),
    );
  }
  print();
}

function printUsage({ days, freePlan, bill, caveat }: Usage): void {
  printTable([
    ['Day (UTC)', 'Players', 'Matches', 'Room-hours', 'Awake', 'Of the free plan'],
    ...days.map(({ day, players, matches, roomHours, awakeHours, freeShare }) => [
      day,
      whole(players),
      whole(matches),
      roomHours.toFixed(2),
      awakeHours.toFixed(2),
      percent(freeShare),
    ]),
  ]);
  printTable([
    ['Today, estimated', 'Used', 'Free a day', 'Share'],
    ...freePlan.today.map(({ meter, used, limit }) => [
      METER_NAMES[meter],
      whole(used),
      whole(limit),
      percent(used / limit),
    ]),
  ]);
  const pace = bill.basedOnDays === 1 ? 'today' : `the last ${bill.basedOnDays} days`;
  print(`The use of ${pace} ${freePlan.fits ? 'fits' : 'does not fit'} the free plan.`);
  if (freePlan.runsOutFirst) print(`The first to run out: ${METER_NAMES[freePlan.runsOutFirst]}.`);
  print(`At that pace a month on the paid plan is about ${dollars(bill.dollars)}.`);
  print();
  print(caveat);
}

export function addUsageCommand(admin: Command, call: Call): void {
  admin
    .command('usage')
    .description('Show players, matches and room-hours by day, and estimate the bill.')
    .option(
      '--days <count>',
      'how many days, up to today',
      between(1, MAX_USAGE_DAYS),
      DEFAULT_DAYS,
    )
    .action(async ({ days }: { days: number }) => {
      printUsage(await call('GET', `/usage?days=${days}`, usage));
    });
}
