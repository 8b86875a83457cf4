// The end of a run and of a match: the reports, the results and each pilot's GameOver.
import { maxTicks, rulesetFor } from '../../game/game.ts';
import { withOptions } from '../../game/options.ts';
import { broadcast, type LiveMatch, notifyEveryone, type RoomContext, send } from '../context.ts';
import { JournalStore, type Scores } from '../match/journal-store.ts';
import { isRanked, replayOf, scoresOf } from '../match/reports.ts';
import { type MatchRecord, NO_VOTES, type Results } from '../state/record.ts';
import type { MatchReport, RunResult, Standing } from '../state/results.ts';
import { seatOf } from '../state/seats.ts';
import { gameOver, matchResults } from '../views.ts';
import { forwardInputs } from './forwarding.ts';
import { isGathering } from './lineup.ts';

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
  const { ruleset, speedPercent, options } = match.setup;
  const about = {
    matchId: match.id,
    mode: room.record.options.mode,
    ...(options && { options }),
    ruleset,
    speedPercent,
  };
  const final = topic === 'final';
  room.outbox.add({ ...about, tick, finishedAt: room.ports.now(), runs, final, replay }, topic);
}

/** Lets the database tell a match that is running from one that it has never heard of. */
export function reportStart(room: RoomContext, { record, runner }: LiveMatch): void {
  post(room, record, runner.world.tick, 'begun', []);
}

/** Records the run of a pilot who has gone, with the journal that backs it. */
export function reportRun(room: RoomContext, match: LiveMatch, pilotId: string): void {
  const { record, runner } = match;
  if (isGathering(room, match)) return;
  const runs = scoresOf(room.game, record, runner.world).runs.filter(
    (run) => run.pilotId === pilotId,
  );
  if (runs.length === 0) return;
  runner.journal.flush();
  post(room, record, runner.world.tick, pilotId, runs);
}

/** Goes back to the lobby from a match that never began. It leaves no run and no replay. */
export function callOffMatch(room: RoomContext, match: LiveMatch, reason: string): void {
  const { record, ports } = room;
  post(room, match.record, match.runner.world.tick, 'final', []);
  ports.slots.release(record.code, match.record.id);
  match.runner.journal.discard();
  ports.log('match_called_off', { room: record.code, match: match.record.id });
  notifyEveryone(room, reason);
  for (const seat of record.seats) Object.assign(seat, NO_VOTES);
  record.match = null;
  record.phase = 'lobby';
  room.match = null;
}

interface MatchEnd {
  readonly ending: Results['ending'];
  readonly ranked: boolean;
  readonly scores: Scores;
  readonly replay: MatchReport['replay'];
  readonly fault: string | null;
}

function showResults(room: RoomContext, { ending, ranked, scores, replay, fault }: MatchEnd): void {
  const { game, record, ports } = room;
  const { tick, summary } = scores;
  const spoilt = game.lowerIsBetter && ending !== 'defeat' && { ranked: false, unfinished: true };
  const runs = scores.runs.map((run) => ({ ...run, ...spoilt }));
  const options = record.match?.setup.options;
  const now = ports.now();
  const results = {
    ...summary,
    matchId: record.match?.id ?? '',
    mode: record.options.mode,
    ...(options && { options }),
    ending,
    survived: ending === 'defeat' && tick >= maxTicks(game),
    ranked,
    duration: Math.round(tick / game.tickRate),
    runs,
    standings: [],
    announceBy: now + STANDINGS_WAIT_MS,
  };
  if (record.match) {
    // Those who left were reported when they did.
    const seated = results.runs.filter((run) => seatOf(record, run.pilotId));
    post(room, record.match, tick, 'final', seated, replay);
    ports.slots.release(record.code, record.match.id);
  }
  new JournalStore(game, ports.storage).discard();
  broadcast(room, ...matchResults(game, results));
  if (fault !== null) notifyEveryone(room, INTERRUPTED);
  ports.log('match_ended', {
    room: record.code,
    match: results.matchId,
    ending: results.survived ? 'survived' : results.ending,
    ticks: tick,
    ...summary,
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
  if (room.record.phase === 'playing' && match.runner.fault === null)
    forwardInputs(room, match, true);
  const journal = match.runner.finish();
  const { world, fault } = match.runner;
  const details = { mode: room.record.options.mode, finishedAt: room.ports.now() };
  showResults(room, {
    ending: fault === null ? cause : 'fault',
    ranked: isRanked(match.record),
    scores: scoresOf(room.game, match.record, world),
    replay: journal && replayOf(room.game, match.record, world, { ...details, journal }),
    fault,
  });
}

/**
 * Ends a stored match that this release cannot play, such as one of a later ruleset after a rollback.
 * The scores saved with its journal are recorded unranked, since nothing here can check them.
 */
export function writeOffMatch(room: RoomContext): void {
  const { game, record, ports } = room;
  const saved = new JournalStore(game, ports.storage).lastScores();
  const blank = game.create({
    ruleset: rulesetFor(game, record.options.mode),
    seed: 0,
    speedPercent: 100,
    ...withOptions(game, record.options.mode),
  });
  const summary = { ...game.summary?.(blank), ...saved.summary };
  const runs = saved.runs.map((run) => ({ ...run, ranked: false }));
  const fault = record.match
    ? `there is no ruleset ${record.match.setup.ruleset}`
    : 'its record cannot be read';
  showResults(room, {
    ending: 'fault',
    ranked: false,
    scores: { ...saved, summary, runs },
    replay: null,
    fault,
  });
}

/** Sends each pilot their GameOver, unless that has been done. */
export function announceResults(room: RoomContext): void {
  const { results } = room.record;
  if (!results || results.announceBy === null) return;
  results.announceBy = null;
  for (const connection of room.connections.all) {
    if (connection.pilot)
      send(room, [connection], ...gameOver(room.game, results, connection.pilot.id));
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
