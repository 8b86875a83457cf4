// A short match on each stream, and what the rooms say of their alarms afterwards.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { roomDiagnostics } from '../../api/diagnostics.ts';
import { STREAMS, type Stream } from '../../api/rooms.ts';
import { randomFor } from '../../define/random.ts';
import { allKeys, defaultMode, rulesetFor } from '../../game/game.ts';
import { LOGS, OTHER_GAME } from './advice.ts';
import { cameTrue, check, type Exam } from './exam.ts';
import { counted, inapplicable, inWords, Problem, skipped, spreadOf } from './findings.ts';
import { getDiagnostics, noDiagnostics } from './http.ts';
import { checkReplays } from './replays.ts';
import { type Seat, seatCrew } from './seat.ts';
import { openRoom } from './setup.ts';
import { type Slots, startMatch } from './start.ts';
import { judgeTiming, type Played, timingOf } from './timing.ts';

/** About as often as a person's keys change. */
const KEYS_EVERY_MS = 250;

interface Matches {
  readonly slots: Slots;
  /** Those that ended, or were left, in good order. */
  readonly ended: string[];
  /** Null from a server that does not say. */
  alarmsLateMs: number[] | null;
}

async function play(exam: Exam, stream: Stream, crew: [Seat, ...Seat[]]): Promise<Played> {
  const [host] = crew;
  const isOver = () => !host.view.room?.matchId;
  await host.until('the countdown to end', () => host.starts.length > 0 || isOver());
  const [from = performance.now()] = host.starts;
  const ownDelay = monitorEventLoopDelay();
  ownDelay.enable();
  try {
    const isDone = () => isOver() || performance.now() > from + exam.plan.playMs;
    for (let turn = 0; !(await cameTrue(exam, isDone, KEYS_EVERY_MS)); turn++) {
      for (const [index, { client }] of crew.entries()) {
        client.setKeys(Math.floor(randomFor(index, turn)() * (allKeys(exam.game) + 1)));
      }
    }
  } finally {
    ownDelay.disable();
  }
  const arrivals = [...host.arrivals];
  return { stream, arrivals, from, to: performance.now(), ownStallMs: ownDelay.max / 1e6 };
}

function resetProblem(stream: Stream, wasReloaded: boolean): Problem {
  const detail = wasReloaded
    ? 'The room was reset in mid-match.'
    : 'The match stopped, and went on from a new countdown.';
  const remedy =
    'Wait five minutes after a deploy, and try from another network. If it comes again,';
  return stream === 'relay'
    ? new Problem(detail, {
        cause:
          'A deploy was still spreading, the link stalled, or Cloudflare does not keep a sleeping room in memory.',
        remedy: `${remedy} set ALWAYS_AWAKE to 1.`,
      })
    : new Problem(detail, {
        cause:
          'A deploy was still spreading, the link stalled, or one alarm ran past the limit on CPU time.',
        remedy: `${remedy} lower TICKS_PER_ALARM to 20, or move to the Workers Paid plan.`,
      });
}

function judgeMatch(exam: Exam, crew: [Seat, ...Seat[]], played: Played, wasReloaded: boolean) {
  const [host] = crew;
  const { stream } = played;
  const { ticks, ticksPerSecond, gapMs } = timingOf(played);
  const resets = Math.max(host.starts.length - 1, Number(wasReloaded));
  const drops = crew.flatMap(({ link }) => link.drops).length;
  exam.figures.streams[stream] = { ticks, ticksPerSecond, gapMs, resets, drops };
  if (wasReloaded) throw resetProblem(stream, true);
  for (const { link } of crew) if (link.fault) throw link.fault;
  if (resets > 0) throw resetProblem(stream, false);
  if (host.view.results?.ending === 'fault') {
    throw new Problem('The room could not carry on with the match.', {
      cause: "The game's code threw, or a deploy changed its rules.",
      remedy: `${LOGS}: match_ended has the error. \`edgewing check\` looks for such faults.`,
    });
  }
  if (crew.some(({ client }) => client.stats?.desyncs)) {
    throw new Problem("The room's world differed from the one played here.", OTHER_GAME);
  }
  judgeTiming(exam, played);
  const pace = ticksPerSecond === null ? '' : ` at ${ticksPerSecond} a second`;
  const between = stream === 'relay' ? 'frames' : 'ticks';
  return `${counted(ticks, 'tick')}${pace}, no reset. Gaps between ${between}: ${inWords(gapMs)}.`;
}

async function checkStream(exam: Exam, stream: Stream, matches: Matches): Promise<string> {
  const { game } = exam;
  if (stream === 'snapshots' && !game.snapshots?.supports(rulesetFor(game, defaultMode(game)))) {
    throw inapplicable('This game has no snapshot stream.');
  }
  const { code } = await openRoom(exam);
  const ask = () => getDiagnostics(exam, `/rooms/${code}`, roomDiagnostics);
  const crew = await seatCrew(exam, code, stream);
  await startMatch(exam, crew, matches.slots);
  matches.slots.held++;
  try {
    const before = await ask();
    const played = await play(exam, stream, crew);
    const after = await ask();
    if (after) matches.alarmsLateMs?.push(...after.alarmsLateMs);
    else matches.alarmsLateMs = null;
    const wasReloaded = before?.loadedAtMs !== after?.loadedAtMs;
    // A pilot whose socket is in doubt may not be heard to leave, and the match would not end.
    if (!wasReloaded && crew.every(({ link }) => !link.fault)) matches.ended.push(crew[0].matchId);
    return judgeMatch(exam, crew, played, wasReloaded);
  } finally {
    for (const { client } of crew) client.leave();
    matches.slots.held--;
    matches.slots.freed++;
  }
}

function judgeAlarms({ figures, plan }: Exam, { alarmsLateMs }: Matches): string {
  if (!alarmsLateMs) throw noDiagnostics('how late its alarms come');
  if (alarmsLateMs.length === 0) throw skipped('No match ran long enough to have one.');
  figures.alarmLateMs = spreadOf(alarmsLateMs);
  const detail = `Lateness of ${counted(alarmsLateMs.length, 'alarm')}: ${inWords(figures.alarmLateMs)}.`;
  if (figures.alarmLateMs.worst <= plan.maxAlarmLateMs) return detail;
  throw new Problem(detail, {
    cause: 'Cloudflare delivers alarms late, as it may for up to a minute during maintenance.',
    remedy: 'Try again later. If it lasts, set ALWAYS_AWAKE to 1, so that a timer keeps the beat.',
  });
}

export async function checkMatches(exam: Exam): Promise<void> {
  const matches: Matches = { slots: { held: 0, freed: 0 }, ended: [], alarmsLateMs: [] };
  exam.progress(`Playing a match of ${exam.plan.playMs / 1000} s on each stream.`);
  await Promise.all(
    STREAMS.map((stream) => check(exam, stream, () => checkStream(exam, stream, matches))),
  );
  await check(exam, 'alarms', () => judgeAlarms(exam, matches));
  await check(exam, 'replays', () => checkReplays(exam, matches.ended));
}
