// The end of a run and of a match: the reports, the results and each pilot's GameOver.
import { isWingmanId } from '../../api/wingmen.ts';
import { cutToBytes } from '../../codec/strings.ts';
import { maxTicks, rulesetFor, versionFor } from '../../game/game.ts';
import { isCooperative, withOptions } from '../../game/options.ts';
import { MAX_NOTICE_BYTES } from '../../protocol/messages.ts';
import { broadcast, type LiveMatch, notifyEveryone, type RoomContext, send } from '../context.ts';
import { crewIn, hasWon, shareResult } from '../match/crew.ts';
import type { Fault } from '../match/fault.ts';
import { JournalStore, type Scores } from '../match/journal-store.ts';
import { entrantsIn, starters } from '../match/rankings.ts';
import { isRanked, replayOf, scoresOf } from '../match/reports.ts';
import { NO_TALLY, usageOf } from '../match/usage.ts';
import { type MatchRecord, NO_VOTES, type Results } from '../state/record.ts';
import type { MatchReport, RunResult, Standing } from '../state/results.ts';
import { seatOf } from '../state/seats.ts';
import { gameOver, matchResults } from '../views.ts';
import { forwardInputs } from './forwarding.ts';
import { isGathering } from './lineup.ts';
import { isRevised, rerunMatch } from './new-rules.ts';

const INTERRUPTED =
  'The server could not carry on with that match. It kept what it could of the scores';
const UPDATED = 'The game was updated, so that match had to end. It kept the scores so far';
const RELOADED = 'The rules have changed, so that match was called off. Its scores were not kept';

const OUT_OF_PAUSES = 'Someone was away and the run had used up its pauses, so it ended there';

const RESULTS_MS = 30_000;
/** How long GameOver waits for ranks from the database before it goes without them. */
const STANDINGS_WAIT_MS = 3000;

const modeOf = ({ record }: RoomContext): string => record.match?.mode ?? record.options.mode;

/** `topic` is a pilot's id, or a word that no id can be. */
function post(
  room: RoomContext,
  match: MatchRecord,
  tick: number,
  topic: string,
  runs: RunResult[],
  end: Pick<MatchReport, 'replay' | 'crew'> = { replay: null },
): void {
  const { ruleset, speedPercent, options } = match.setup;
  const tally = room.match?.tally ?? match.tally ?? NO_TALLY;
  const challenge = room.record.options.pinned?.challenge;
  const about = {
    matchId: match.id,
    mode: match.mode ?? room.record.options.mode,
    ...(options && { options }),
    ...(challenge && { challenge: { id: challenge.id, key: challenge.key } }),
    ...(challenge && !isRanked(match) && { practice: true }),
    ruleset,
    speedPercent,
    usage: usageOf(match, room.record.seats, tally, tick, room.game.tickRate),
  };
  const final = topic === 'final';
  room.outbox.add({ ...about, tick, finishedAt: room.ports.now(), runs, final, ...end }, topic);
}

/** Lets the database tell a match that is running from one that it has never heard of. */
export function reportStart(room: RoomContext, { record, runner }: LiveMatch): void {
  post(room, record, runner.world.tick, 'begun', []);
}

/** Records the run of a pilot who has gone, with the journal that backs it. */
export function reportRun(room: RoomContext, match: LiveMatch, pilotId: string): void {
  const { record, runner } = match;
  if (isGathering(room, match)) return;
  const scores = () => scoresOf(room.game, record, runner.world);
  // A world that cannot be scored is taken back to one that can.
  const { runs: all = [] } = runner.attempt(scores) ?? runner.attempt(scores) ?? {};
  // Who is in a crew is not known until the end, so nothing is ranked before then.
  const soFar = isCooperative(room.game, modeOf(room))
    ? shareResult(room.game, all).map((run) => ({ ...run, ranked: false }))
    : all;
  const runs = soFar.filter((run) => run.pilotId === pilotId);
  if (runs.length === 0) return;
  runner.save();
  post(room, record, runner.world.tick, pilotId, runs);
}

/** Says why a match has stopped, also to those who come back in the next moments. */
function explain(room: RoomContext, text: string): void {
  notifyEveryone(room, text);
  room.record.interruption = { text, until: room.ports.now() + RESULTS_MS };
}

/** Only an author who is trying the game is shown the error. */
function noticeOf({ game }: RoomContext, { error, tick }: Fault): string {
  if (!game.dev) return INTERRUPTED;
  return cutToBytes(`The game failed at tick ${tick ?? 0}: ${error}`, MAX_NOTICE_BYTES);
}

/** Goes back to the lobby from a match that is not to count. It leaves no run and no replay. */
export function callOffMatch(room: RoomContext, match: MatchRecord, reason: string): void {
  const { record, ports } = room;
  post(room, match, room.match?.runner.world.tick ?? 0, 'final', []);
  ports.slots.release(record.code, match.id);
  new JournalStore(room.game, ports.storage).discard();
  ports.log('match_called_off', { room: record.code, match: match.id });
  explain(room, reason);
  // Whoever left has made their start, and has not cost the others theirs.
  const stayed = starters(room).map(({ pilot }) => pilot.id);
  const pilotIds = entrantsIn(match.rankings).filter((pilotId) => stayed.includes(pilotId));
  if (pilotIds.length > 0) record.challenge?.refunds.push({ matchId: match.id, pilotIds });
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
  readonly fault: Fault | null;
  /** What the pilots are told of a fault, in place of the usual words. */
  readonly notice?: string;
}

function showResults(room: RoomContext, end: MatchEnd): void {
  const { ending, ranked, scores, replay, fault } = end;
  const { game, record, ports } = room;
  const { tick, tickRate = game.tickRate, summary, recap } = scores;
  const spoilt = game.lowerIsBetter && ending !== 'defeat' && { ranked: false, unfinished: true };
  const cooperative = isCooperative(game, modeOf(room));
  const own = scores.runs.map((run) => ({ ...run, ...spoilt }));
  const runs = cooperative ? shareResult(game, own) : own;
  const options = record.match?.setup.options;
  const now = ports.now();
  const results = {
    ...summary,
    matchId: record.match?.id ?? '',
    mode: modeOf(room),
    ...(options && { options }),
    ending,
    survived: !game.neutralEnding && ending === 'defeat' && tick >= maxTicks(game),
    ranked,
    duration: Math.round(tick / tickRate),
    runs,
    ...(recap && { recap }),
    hasReplay: replay !== null,
    standings: [],
    announceBy: now + STANDINGS_WAIT_MS,
  };
  if (record.match) {
    // Those who left were reported when they did, but a crew's result is theirs too.
    const reported = runs.filter(({ pilotId }) =>
      cooperative ? !isWingmanId(pilotId) : seatOf(record, pilotId),
    );
    const crew = cooperative && { crew: crewIn(runs) };
    post(room, record.match, tick, 'final', reported, { replay, ...crew });
    ports.slots.release(record.code, record.match.id);
  }
  new JournalStore(game, ports.storage).discard();
  broadcast(room, ...matchResults(game, results));
  if (fault !== null) explain(room, end.notice ?? noticeOf(room, fault));
  const played = game.neutralEnding ? 'finished' : results.survived ? 'survived' : 'defeat';
  ports.log('match_ended', {
    room: record.code,
    match: results.matchId,
    ending: ending === 'defeat' ? played : ending,
    ...(hasWon(game, results) && { won: true }),
    ticks: tick,
    ...summary,
    ...fault,
  });

  for (const seat of record.seats) Object.assign(seat, NO_VOTES);
  record.match = null;
  // The keys that ended this match must not be played on the first tick of the next. A client that
  // predicts says its keys again at each start, and a thin one keeps what it last said.
  for (const { stream, input } of room.connections.all) if (stream !== 'snapshots') input.release();
  record.results = results;
  record.phase = 'results';
  record.phaseEndsAt = now + RESULTS_MS;
  room.match = null;
}

export function finishMatch(room: RoomContext, match: LiveMatch, cause: Results['ending']): void {
  const { game, record, ports } = room;
  const { runner } = match;
  if (record.phase === 'playing') forwardInputs(room, match, true);
  const journal = runner.finish();
  const { world, fault } = runner;
  const details = { mode: record.options.mode, finishedAt: ports.now() };
  const outcome = runner.attempt(() => ({
    scores: scoresOf(game, match.record, world),
    replay: journal && replayOf(game, match.record, world, { ...details, journal }),
  }));
  showResults(room, {
    ending: runner.fault === null ? cause : 'fault',
    ranked: isRanked(match.record),
    // A game that is not deterministic may give no sound world to go back to.
    ...(outcome ?? { scores: runner.journal.lastScores(), replay: null }),
    fault: fault ?? runner.fault,
  });
}

/** The scores so far stand, so a link that drops for good costs no more than the rest of the run. */
export function endLongPause(room: RoomContext, match: LiveMatch): void {
  finishMatch(room, match, 'abandoned');
  explain(room, OUT_OF_PAUSES);
}

/** A replay only if an older version, kept beside the game, plays the match as it went. */
function endForUpdate(room: RoomContext, match: MatchRecord): void {
  const { game, record, ports } = room;
  const { ruleset } = match.setup;
  const version = versionFor(game, ruleset) ?? game;
  const scores = new JournalStore(game, ports.storage).lastScores();
  const runner = version === game ? null : rerunMatch(room, match);
  const journal = runner?.finish();
  const details = { mode: match.mode ?? record.options.mode, finishedAt: ports.now() };
  const replay =
    runner && journal && replayOf(version, match, runner.world, { ...details, journal });
  const change = game.hasRuleset(ruleset) ? 'have changed under that id' : 'are no longer current';
  showResults(room, {
    ending: 'fault',
    ranked: isRanked(match),
    scores,
    replay: replay ?? null,
    fault: { error: `the rules of ${ruleset} ${change}`, tick: scores.tick },
    notice: UPDATED,
  });
}

/** What the game's results say of a match in which nothing has happened. */
function blankSummary({ game, record }: RoomContext) {
  const { mode } = record.options;
  const setup = { ruleset: rulesetFor(game, mode), seed: 0, speedPercent: 100 };
  try {
    return game.summary?.(game.create({ ...setup, ...withOptions(game, mode) }));
  } catch {
    return {};
  }
}

/** The scores are recorded unranked, since nothing here can check them. */
function endUnplayable(room: RoomContext, fault: Fault): void {
  const saved = new JournalStore(room.game, room.ports.storage).lastScores();
  const summary = { ...blankSummary(room), ...saved.summary };
  const runs = saved.runs.map((run) => ({ ...run, ranked: false }));
  const scores = { ...saved, summary, runs };
  showResults(room, { ending: 'fault', ranked: false, scores, replay: null, fault });
}

/** Ends the record's match, which could not be loaded, with the scores that were saved with its journal. */
export function writeOffMatch(room: RoomContext): void {
  const { game, loadFault } = room;
  const { match } = room.record;
  room.loadFault = undefined;
  if (!match) endUnplayable(room, { error: 'its record cannot be read' });
  else if (loadFault) endUnplayable(room, loadFault);
  else if (isRevised(room) && game.dev) callOffMatch(room, match, RELOADED);
  else if (isRevised(room) || versionFor(game, match.setup.ruleset)) endForUpdate(room, match);
  else endUnplayable(room, { error: `there is no ruleset ${match.setup.ruleset}` });
}

/** Sends each pilot their GameOver, unless that has been done. */
export function announceResults(room: RoomContext): void {
  const { results } = room.record;
  if (!results || results.announceBy === null) return;
  results.announceBy = null;
  for (const connection of room.connections.joined()) {
    send(room, [connection], ...gameOver(room.game, results, connection));
  }
}

export function receiveStandings(
  room: RoomContext,
  report: MatchReport,
  standings: Standing[],
): void {
  const { results, seats } = room.record;
  if (results?.matchId !== report.matchId || standings.length === 0) return;
  if (isCooperative(room.game, report.mode) && !report.crew) return;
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
