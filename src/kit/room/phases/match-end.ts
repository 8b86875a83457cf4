// The end of a run and of a match: the reports, the results and each pilot's GameOver.
import { toSeconds } from '../../../shooter/figures.ts';
import {
  type LiveMatch,
  notifyEveryone,
  type RoomContext,
  tell,
  tellEveryone,
} from '../context.ts';
import { JournalStore } from '../match/journal-store.ts';
import { type Outcome, outcomeOf, replayOf, reportOf, runsOf } from '../match/reports.ts';
import { type MatchRecord, NO_VOTES, type Results } from '../state/record.ts';
import type { MatchReport, RunResult, Standing } from '../state/results.ts';
import { seatOf } from '../state/seats.ts';
import { gameOver, matchResults } from '../views.ts';

export const INTERRUPTED =
  'The server could not carry on with that match. It kept what it could of the scores';

const RESULTS_MS = 30_000;
/** How long GameOver waits for ranks from the database before it goes without them. */
const STANDINGS_WAIT_MS = 3000;

/** `topic` is a pilot's id, or a word that no id can be. */
function post(
  room: RoomContext,
  match: MatchRecord,
  tick: number,
  topic: string,
  runs: RunResult[],
  replay: MatchReport['replay'] = null,
): void {
  const details = { mode: room.record.options.mode, finishedAt: room.ports.now(), runs, replay };
  room.outbox.add(reportOf(match, tick, { ...details, final: topic === 'final' }), topic);
}

/** Lets the database tell a match that is running from one that it has never heard of. */
export function reportStart(room: RoomContext, { record, runner }: LiveMatch): void {
  post(room, record, runner.world.tick, 'begun', []);
}

/** Records the run of a pilot who has gone, with the journal that backs it. */
export function reportRun(room: RoomContext, { record, runner }: LiveMatch, pilotId: string): void {
  const runs = runsOf(record, runner.world).filter((run) => run.pilotId === pilotId);
  if (runs.length === 0) return;
  runner.journal.flush();
  post(room, record, runner.world.tick, pilotId, runs);
}

interface MatchEnd {
  readonly outcome: Outcome;
  readonly tick: number;
  readonly replay: MatchReport['replay'];
  readonly fault: string | null;
}

function showResults(room: RoomContext, { outcome, tick, replay, fault }: MatchEnd): void {
  const { record, ports } = room;
  const now = ports.now();
  const { mode } = record.options;
  const results = { ...outcome, mode, standings: [], announceBy: now + STANDINGS_WAIT_MS };
  if (record.match) {
    // Those who left were reported when they did.
    const seated = results.runs.filter((run) => seatOf(record, run.pilotId));
    post(room, record.match, tick, 'final', seated, replay);
    ports.slots.release(record.code, record.match.id);
  }
  new JournalStore(ports.storage).discard();
  tellEveryone(room, matchResults(results));
  if (fault !== null) notifyEveryone(room, INTERRUPTED);
  ports.log('match_ended', {
    room: record.code,
    match: results.matchId,
    ending: results.survived ? 'survived' : results.ending,
    ticks: tick,
    wave: results.wave,
    ...(fault === null ? {} : { error: fault }),
  });

  for (const seat of record.seats) Object.assign(seat, NO_VOTES);
  record.match = null;
  record.results = results;
  record.phase = 'results';
  record.phaseEndsAt = now + RESULTS_MS;
  room.match = null;
}

export function finishMatch(room: RoomContext, match: LiveMatch, cause: Results['ending']): void {
  const journal = match.runner.finish();
  const { world, fault } = match.runner;
  const details = { mode: room.record.options.mode, finishedAt: room.ports.now() };
  showResults(room, {
    outcome: outcomeOf(match.record, world, fault === null ? cause : 'fault'),
    tick: world.tick,
    replay: journal && replayOf(match.record, world, { ...details, journal }),
    fault,
  });
}

/**
 * Ends a stored match that this release cannot play, such as one of a later ruleset after a rollback.
 * The scores saved with its journal are recorded unranked, since nothing here can check them.
 */
export function writeOffMatch(room: RoomContext): void {
  const { match } = room.record;
  const { tick, runs } = new JournalStore(room.ports.storage).lastScores();
  const outcome: Outcome = {
    matchId: match?.id ?? '',
    ending: 'fault',
    survived: false,
    ranked: false,
    wave: Math.max(0, ...runs.map(({ wave }) => wave)),
    duration: toSeconds(tick),
    runs: runs.map((run) => ({ ...run, ranked: false })),
  };
  const fault = match ? `there is no ruleset ${match.setup.ruleset}` : 'its record cannot be read';
  showResults(room, { outcome, tick, replay: null, fault });
}

/** Sends each pilot their GameOver, unless that has been done. */
export function announceResults(room: RoomContext): void {
  const { results } = room.record;
  if (!results || results.announceBy === null) return;
  results.announceBy = null;
  for (const connection of room.connections.all) {
    if (connection.pilot) tell(room, [connection], ...gameOver(results, connection.pilot.id));
  }
}

export function receiveStandings(
  room: RoomContext,
  report: MatchReport,
  standings: Standing[],
): void {
  const { results, seats } = room.record;
  if (results?.matchId !== report.matchId || standings.length === 0) return;
  const others = results.standings.filter((old) =>
    standings.every((s) => s.pilotId !== old.pilotId),
  );
  results.standings = [...others, ...standings];
  const waiting = results.runs.some(
    ({ pilotId }) =>
      seats.some((seat) => seat.pilot.id === pilotId) &&
      results.standings.every((standing) => standing.pilotId !== pilotId),
  );
  if (!waiting) announceResults(room);
}
