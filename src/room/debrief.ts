// The end of a run and of a match: the reports, the results and each pilot's GameOver.
import { type LiveMatch, type RoomContext, tell, tellEveryone } from './context.ts';
import type { Results } from './record.ts';
import { replayOf, reportOf, resultsOf, runsOf } from './reports.ts';
import type { MatchReport, RunResult, Standing } from './results.ts';
import { gameOver, matchResults } from './views.ts';

const RESULTS_MS = 30_000;
/** How long GameOver waits for ranks from the database before it goes without them. */
const STANDINGS_WAIT_MS = 3000;

/** `topic` is a pilot's id, or a word that no id can be. */
function post(
  room: RoomContext,
  match: LiveMatch,
  topic: string,
  runs: RunResult[],
  replay: MatchReport['replay'] = null,
): void {
  const details = { mode: room.record.options.mode, finishedAt: room.ports.now(), runs, replay };
  room.outbox.add(reportOf(match.record, match.runner.world, details), topic);
}

/** Lets the database tell a match that is running from one that it has never heard of. */
export function reportStart(room: RoomContext, match: LiveMatch): void {
  post(room, match, 'begun', []);
}

/** Records the run of a pilot who has given up their seat, with the journal that backs it. */
export function reportRun(room: RoomContext, match: LiveMatch, pilotId: string): void {
  const runs = runsOf(match.record, match.runner.world).filter((run) => run.pilotId === pilotId);
  if (runs.length === 0) return;
  match.runner.journal.flush();
  post(room, match, pilotId, runs);
}

export function finishMatch(room: RoomContext, match: LiveMatch, cause: Results['ending']): void {
  const { record, ports } = room;
  match.runner.audit();
  const { world, journal, fault } = match.runner;
  const ending = fault === null ? cause : 'fault';
  const now = ports.now();
  const results = resultsOf(match.record, world, ending, now + STANDINGS_WAIT_MS);
  // Those who left were reported when they did.
  const seated = results.runs.filter((run) => record.seats.some((s) => s.pilot.id === run.pilotId));
  const details = { mode: record.options.mode, finishedAt: now, journal: journal.whole() };
  post(room, match, 'final', seated, replayOf(match.record, world, details));
  journal.discard();
  ports.slots.release(record.code, match.record.id);
  tellEveryone(room, matchResults(results));
  ports.log('match_ended', {
    room: record.code,
    match: results.matchId,
    ending,
    ticks: world.tick,
    wave: results.wave,
    ...(fault === null ? {} : { error: fault }),
  });

  for (const seat of record.seats) {
    seat.ready = false;
    seat.pauseVote = false;
  }
  record.match = null;
  record.results = results;
  record.phase = 'results';
  record.phaseEndsAt = now + RESULTS_MS;
  room.match = null;
  room.changed = true;
}

/** Sends each pilot their GameOver, unless that has been done. */
export function announceResults(room: RoomContext): void {
  const { results } = room.record;
  if (!results || results.announceBy === null) return;
  results.announceBy = null;
  room.changed = true;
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
  room.changed = true;
  const waiting = results.runs.some(
    ({ pilotId }) =>
      seats.some((seat) => seat.pilot.id === pilotId) &&
      results.standings.every((standing) => standing.pilotId !== pilotId),
  );
  if (!waiting) announceResults(room);
}
