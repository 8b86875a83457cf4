// The operator's lists, the filter's words and the notice.
import type { Command } from 'commander';
import { type Ban, inUtc } from '../../api/bans.ts';
import {
  type AdminPilot,
  adminLog,
  banList,
  changedWords,
  dismissedReport,
  MAX_ANNOUNCEMENT_BYTES,
  pilotList,
  reportList,
  sentNotice,
  wordList,
} from '../../api/moderation.ts';
import type { Report } from '../../api/reports.ts';
import { utcMinute } from '../../api/text/challenge-ids.ts';
import { splitWordList } from '../../api/text/word-lists.ts';
import { between } from '../arguments.ts';
import { print } from '../terminal.ts';
import { type Call, named, PILOT, warnUnanswered } from './admin-call.ts';

const AFTER = ['--after <next>', 'go on from an earlier page'] as const;
type Paged = { after?: string };

function withQuery(path: string, query: Record<string, string | undefined>): string {
  const given = Object.entries(query).flatMap(([key, value]) => (value ? [[key, value]] : []));
  return `${path}?${new URLSearchParams(Object.fromEntries(given))}`;
}

function printNext(next: string | null): void {
  if (next) print(`For the next page, add --after ${next}`);
}

const describeBan = ({ until, reason }: Pick<Ban, 'until' | 'reason'>): string =>
  `${until ? `until ${inUtc(until)}` : 'with no end'}${reason && `: ${reason}`}`;

function printPilot(pilot: AdminPilot): void {
  const notes = [
    pilot.bot && 'bot',
    pilot.nameLocked && 'name locked',
    pilot.openReports > 0 && `open reports: ${pilot.openReports}`,
    pilot.ban && `banned ${describeBan(pilot.ban)}`,
  ];
  print([named(pilot), ...notes.filter(Boolean)].join('  '));
}

function describeEvidence({ evidence, hasReplay }: Report): string[] {
  switch (evidence.kind) {
    case 'name':
      return [`> ${evidence.name}`];
    case 'message':
      return [`> ${evidence.text}`];
    case 'chat':
      return evidence.lines.map(
        ({ id, pilotId, name, text }) =>
          `${id === evidence.lineId ? '>' : ' '} ${named({ id: pilotId, name })}: ${text}`,
      );
    case 'run': {
      const { score, mode, duration, matchId } = evidence;
      const replay = hasReplay ? `/replays/${matchId}` : 'no replay';
      return [`> ${score} in ${mode}, ${duration} s, match ${matchId}, ${replay}`];
    }
  }
}

function printReport(report: Report): void {
  const { id, pilot, evidence, count, reporters, outcome } = report;
  const notes = [
    pilot.deleted && 'deleted',
    pilot.banned && 'banned',
    outcome && `settled: ${outcome}`,
  ];
  const heading = [`Report ${id}`, evidence.kind, named(pilot), utcMinute(report.reportedAt)];
  print([...heading, ...notes.filter(Boolean)].join('  '));
  for (const line of describeEvidence(report)) print(`  ${line}`);
  for (const { id, name, note } of reporters) {
    print(`  from ${id && name ? named({ id, name }) : 'a deleted pilot'}${note && `: ${note}`}`);
  }
  if (count > reporters.length) print(`  and from ${count - reporters.length} more`);
}

function addReportCommands(admin: Command, call: Call): void {
  admin
    .command('reports')
    .description('List what pilots have reported, newest first.')
    .option('--pilot <pilot>', 'only those about this pilot', PILOT[2])
    .option('--settled', 'those that are no longer in the queue')
    .option(...AFTER)
    .action(async ({ settled, ...query }: Paged & { pilot?: string; settled?: true }) => {
      const path = withQuery('/reports', { ...query, state: settled && 'settled' });
      const { reports, open, next } = await call('GET', path, reportList);
      for (const report of reports) printReport(report);
      print(`Open reports: ${open}.`);
      printNext(next);
    });
  admin
    .command('dismiss')
    .description('Take a report out of the queue, and do nothing to its pilot.')
    .argument('<report>', "the report's number", between(1, Number.MAX_SAFE_INTEGER))
    .action(async (id: number) => {
      await call('DELETE', `/reports/${id}`, dismissedReport);
      print(`Dismissed report ${id}.`);
    });
}

function addListCommands(admin: Command, call: Call): void {
  admin
    .command('pilots')
    .description('Find pilots by part of a name, an id or a link.')
    .argument('<text...>', 'what to look for')
    .option(...AFTER)
    .action(async (words: string[], { after }: Paged) => {
      const path = withQuery('/pilots', { q: words.join(' '), after });
      const { pilots, next } = await call('GET', path, pilotList);
      for (const pilot of pilots) printPilot(pilot);
      if (pilots.length === 0) print(next ? 'Nobody matches so far.' : 'Nobody matches.');
      printNext(next);
    });
  admin
    .command('bans')
    .description('List the bans in force, newest first.')
    .option(...AFTER)
    .action(async ({ after }: Paged) => {
      const { bans, next } = await call('GET', withQuery('/bans', { after }), banList);
      for (const pilot of bans) printPilot(pilot);
      if (bans.length === 0) print('Nobody is banned.');
      printNext(next);
    });
  admin
    .command('log')
    .description('List what the operator has changed, newest first.')
    .option(...AFTER)
    .action(async ({ after }: Paged) => {
      const { entries, next } = await call('GET', withQuery('/log', { after }), adminLog);
      for (const entry of entries) {
        print([utcMinute(entry.at), entry.action, JSON.stringify(entry.details)].join('  '));
      }
      if (entries.length === 0) print('The log is empty.');
      printNext(next);
    });
}

function addWordCommands(admin: Command, call: Call): void {
  const change = (method: string, done: string) => async (typed: string[]) => {
    const words = typed.flatMap(splitWordList);
    const answer = await call(method, '/words', changedWords, { words });
    print(`${done}: ${answer.changed.join(', ') || 'none'}. Words: ${answer.words.length}.`);
  };
  const WORDS = ['<words...>', 'put a phrase in quotes'] as const;
  admin
    .command('words')
    .description('List the words added to the name filter.')
    .action(async () => {
      const { words } = await call('GET', '/words', wordList);
      for (const word of words) print(word);
      print(`Words: ${words.length}.`);
    });
  admin
    .command('add-words')
    .description('Refuse new names that have one of these words.')
    .argument(...WORDS)
    .action(change('PUT', 'Added'));
  admin
    .command('remove-words')
    .description('Remove words that were added to the name filter.')
    .argument(...WORDS)
    .action(change('DELETE', 'Removed'));
}

export function addModerationCommands(admin: Command, call: Call): void {
  addReportCommands(admin, call);
  addListCommands(admin, call);
  addWordCommands(admin, call);
  admin
    .command('notice')
    .description('Show a notice in every live room.')
    .argument('<text...>', `up to ${MAX_ANNOUNCEMENT_BYTES} bytes`)
    .action(async (words: string[]) => {
      const sent = await call('POST', '/notice', sentNotice, { text: words.join(' ') });
      print(`Rooms told: ${sent.rooms.length}.`);
      warnUnanswered(sent.unanswered);
    });
}
