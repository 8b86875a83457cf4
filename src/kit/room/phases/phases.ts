// The phases: lobby, countdown, playing, paused, results, and the same lobby again.

import type { SlotClaim } from '../../api/limits.ts';
import { MAX_RUNS } from '../../game/entry.ts';
import { tickMs } from '../../game/game.ts';
import { broadcast, type LiveMatch, type RoomContext, sendEach } from '../context.ts';
import { faultOf } from '../match/fault.ts';
import { type ActiveSeat, MatchRunner } from '../match/match-runner.ts';
import {
  beginPause,
  endPause,
  excusePause,
  mayPause,
  newPauses,
  pauseEndsAt,
  spendOnStall,
} from '../match/pause-allowance.ts';
import { playersNeeded, tooFew } from '../match/quorum.ts';
import { entrantsIn } from '../match/rankings.ts';
import { scoresOf } from '../match/reports.ts';
import { Streams } from '../match/streams.ts';
import { NO_TALLY } from '../match/usage.ts';
import { Wingmen, wingmenOf } from '../match/wingmen.ts';
import type { MatchRecord } from '../state/record.ts';
import { nextRuleset, pickedOptions } from '../views.ts';
import { forwardInputs } from './forwarding.ts';
import { isActive, isGathering, sitsOut } from './lineup.ts';
import {
  announceResults,
  callOffMatch,
  endLongPause,
  finishMatch,
  reportStart,
  writeOffMatch,
} from './match-end.ts';
import { adoptRules, isRevised, rerunMatch } from './new-rules.ts';
import { hasGivenUp, mustPause } from './pausing.ts';
import { updatePresence } from './presence.ts';
import { dueTicks, staysAwake, tickDeadline, type Witness } from './schedule.ts';
import { reclaimSlot } from './slot.ts';

export const COUNTDOWN_SECONDS = 3;
const SHORT_COUNTDOWN_SECONDS = 1;
/** A match that keeps killing its process at one tick would otherwise be resumed for ever. */
const MAX_FUTILE_RESTARTS = 10;

const countdownBeganAt = ({ record }: RoomContext): number =>
  record.phaseEndsAt - COUNTDOWN_SECONDS * 1000;

/** Null if the game's `create` throws. */
function newRunner(room: RoomContext, record: MatchRecord): MatchRunner | null {
  const { game, ports } = room;
  try {
    return new MatchRunner(game, record.setup, ports.storage, (world) =>
      scoresOf(game, record, world),
    );
  } catch (error) {
    room.loadFault = faultOf(error, 0);
    return null;
  }
}

function loadMatch(room: RoomContext, record: MatchRecord, runner: MatchRunner): LiveMatch {
  const { game, connections } = room;
  room.match = {
    record,
    runner,
    streams: new Streams(game, connections, runner, () => room.record.seats.length),
    wingmen: new Wingmen(),
    tally: { ...(record.tally ?? NO_TALLY) },
    nextTickAt: 0,
    listeningSince: 0,
    heardAt: 0,
    behindAt: null,
    putOffAt: 0,
    rewound: false,
    hurried: false,
    announced: null,
    reclaimAt: null,
  };
  return room.match;
}

/** Picks up the record's match in a room that has slept or restarted, if it can go on. */
export function restoreMatch(room: RoomContext, record: MatchRecord): void {
  if (!room.game.hasRuleset(record.setup.ruleset)) return;
  if (isRevised(room) && room.game.dev) return;
  const runner = isRevised(room) ? rerunMatch(room, record) : newRunner(room, record);
  if (!runner) return;
  const match = loadMatch(room, record, runner);
  if (room.record.phase === 'paused') return;
  if (room.record.phase === 'countdown') endPause(record.pauses, countdownBeganAt(room));
  excusePause(record.pauses, room.ports.now());
  // It was running, and has lost its last moments, so it starts again from a countdown.
  room.record.phase = 'paused';
  match.rewound = true;
  record.pausedAt = room.ports.now();
  const { tick } = runner.world;
  const count = tick > record.restarts.tick ? 1 : record.restarts.count + 1;
  record.restarts = { tick, count };
  if (count >= MAX_FUTILE_RESTARTS) runner.fault = { error: `restarted ${count} times`, tick };
}

/** It puts the pilots in the world, so that they can find themselves in the countdown. */
function playFirstTick(room: RoomContext, match: LiveMatch): void {
  match.runner.play(activeSeats(room, match), () => {});
  match.runner.save();
}

/** Whether the first tick was put off, or may be, until there are players for it. */
const owesFirstTick = (room: RoomContext, match: LiveMatch): boolean =>
  match.runner.world.tick === 0 && (room.game.neverStepsEmpty || isGathering(room, match));

/** Such a game is shown no tick until its minimum, or else anyone, can see the field. */
function awaitsLoaders(room: RoomContext, match: LiveMatch): boolean {
  if (!owesFirstTick(room, match) && !isGathering(room, match)) return false;
  const loaded = room.record.seats.filter((seat) => isActive(room, seat));
  return playersNeeded(room, loaded) > 0 || loaded.length + wingmenOf(room).length === 0;
}

export function startMatch(
  room: RoomContext,
  slot: SlotClaim,
  now: number,
  hurried: boolean,
  rankings?: MatchRecord['rankings'],
): void {
  const { record, ports } = room;
  const { mode, speedPercent, pinned } = record.options;
  announceResults(room);
  record.results = null;
  delete record.interruption;
  record.startsAt = null;
  record.agreedTerms = '';
  record.match = {
    id: slot.matchId,
    setup: {
      ruleset: nextRuleset(room),
      seed: pinned?.seed ?? ports.random(),
      speedPercent,
      ...pickedOptions(room),
    },
    crew: wingmenOf(room),
    restarts: { tick: 0, count: 0 },
    address: slot.address,
    hasSlot: true,
    pausedAt: 0,
    pausedByVote: false,
    attendedSince: 0,
    ...(rankings && { rankings }),
    ...(entrantsIn(rankings).length > 0 && { pauses: newPauses(now) }),
  };
  const runner = newRunner(room, record.match);
  if (!runner) {
    writeOffMatch(room);
    return;
  }
  const match = loadMatch(room, record.match, runner);
  match.hurried = hurried;
  if (!awaitsLoaders(room, match)) playFirstTick(room, match);
  reportStart(room, match);
  sendOpenings(room, match);
  beginCountdown(room, match, now);
  const pilots = match.record.crew.length;
  ports.log('match_started', { room: record.code, match: match.record.id, mode, pilots });
}

/** The wingmen, and the pilots who are present. One who is new to the match joins its crew here. */
function activeSeats(room: RoomContext, match: LiveMatch): ActiveSeat[] {
  const { crew } = match.record;
  const active = match.wingmen.play(room, match.runner.world);
  for (const seat of room.record.seats) {
    const { pilot, tokenHash, playerId, skin } = seat;
    const connection = isActive(room, seat) ? room.connections.ofPilot(pilot.id) : undefined;
    if (!connection) continue;
    let run = crew.findIndex((participant) => participant.pilot.id === pilot.id);
    if (run < 0) {
      if (crew.length === MAX_RUNS) continue;
      run = crew.push({ pilot, tokenHash, playerId, skin }) - 1;
    }
    active.push({ seat: playerId, run, skin, input: connection.input });
  }
  return active;
}

function beginCountdown(room: RoomContext, match: LiveMatch, now: number): void {
  const short = match.hurried && room.record.seats.length === 1;
  room.record.phase = 'countdown';
  room.record.phaseEndsAt = now + (short ? SHORT_COUNTDOWN_SECONDS : COUNTDOWN_SECONDS) * 1000;
  match.announced = null;
}

function countDown(room: RoomContext, match: LiveMatch, now: number): void {
  const seconds = Math.max(0, Math.ceil((room.record.phaseEndsAt - now) / 1000));
  if (seconds === match.announced) return;
  match.announced = seconds;
  broadcast(room, { type: 'GameStarting', payload: { seconds } });
  if (seconds > 0) return;
  endPause(match.record.pauses, countdownBeganAt(room));
  room.record.phase = 'playing';
  match.hurried = false;
  match.nextTickAt = now + tickMs(room.game);
  match.listeningSince = now;
  match.heardAt = now;
  match.behindAt = null;
}

function pause(room: RoomContext, match: LiveMatch, now: number, stoppedAt = now): void {
  beginPause(match.record.pauses, stoppedAt);
  match.record.pausedAt = now;
  match.record.tally = { ...match.tally };
  match.runner.save();
  if (room.record.phase === 'playing') forwardInputs(room, match, true);
  for (const connection of room.connections.all) connection.input.settle();
  room.record.phase = 'paused';
}

/** Plays the ticks that are due, each with whoever was here at its time. */
export function catchUp(room: RoomContext, now: number, witness?: Witness): void {
  const { match, game } = room;
  if (!match || room.record.phase !== 'playing') return;
  const { runner, streams } = match;
  let { until, resumeAt } = dueTicks(room, match, now, witness);
  if (resumeAt !== undefined && !spendOnStall(match.record.pauses, resumeAt - until))
    [until, resumeAt] = [now, undefined];
  while (match.nextTickAt <= until && !runner.over && runner.fault === null) {
    const dueAt = match.nextTickAt;
    updatePresence(room, dueAt);
    if (mustPause(room, match, dueAt)) {
      pause(room, match, now, dueAt);
      return;
    }
    match.nextTickAt += tickMs(game);
    match.tally.ticks++;
    if (staysAwake(room)) match.tally.awakeTicks++;
    const active = activeSeats(room, match);
    runner.play(active, (played) => streams.send(runner.world, played, active, dueAt));
    if (streams.relay.isFull(runner.world.tick)) forwardInputs(room, match, true);
  }
  if (resumeAt === undefined) return;
  match.nextTickAt = resumeAt + tickMs(game);
  match.listeningSince = resumeAt;
  match.putOffAt = resumeAt;
  for (const connection of room.connections.all) connection.input.settle();
  streams.relay.urgent = true;
}

/** The match, if it is running and its latest ticks brought no arrival, departure or final event. */
export function steadyMatch({ match, record }: RoomContext): LiveMatch | null {
  if (!match || record.phase !== 'playing') return null;
  const { runner, streams } = match;
  return runner.over || runner.fault !== null || streams.relay.urgent ? null : match;
}

function sendOpenings(room: RoomContext, match: LiveMatch): void {
  match.rewound = false;
  for (const listener of room.connections.joined()) {
    sendEach(room, [listener], match.streams.opening(listener, match.runner.world));
  }
}

function advanceMatch(room: RoomContext, match: LiveMatch, now: number): void {
  const { record } = room;
  if (match.runner.fault !== null) {
    finishMatch(room, match, 'fault');
    return;
  }
  const needed = isGathering(room, match) ? playersNeeded(room) : 0;
  if (needed > 0) {
    callOffMatch(room, match.record, `Someone left before the start. ${tooFew(room, needed)}`);
    return;
  }
  const loading = awaitsLoaders(room, match);
  const first = !loading && owesFirstTick(room, match);
  if (first) playFirstTick(room, match);
  if (first || match.rewound) sendOpenings(room, match);
  const halted = mustPause(room, match, now) || loading;
  if (halted && record.phase !== 'paused') pause(room, match, now);
  if (halted) match.reclaimAt = null;
  else if (record.phase === 'paused') {
    if (match.record.hasSlot) beginCountdown(room, match, now);
    else reclaimSlot(room, match, now);
  }
  if (record.phase === 'countdown') countDown(room, match, now);
  if (record.phase === 'playing') forwardInputs(room, match);

  if (match.runner.fault !== null) finishMatch(room, match, 'fault');
  else if (match.runner.over || hasGivenUp(room)) finishMatch(room, match, 'defeat');
  else if (record.seats.every((seat) => sitsOut(room, seat))) finishMatch(room, match, 'abandoned');
  else if (halted && !mayPause(match.record.pauses, now)) endLongPause(room, match);
}

export function advancePhase(room: RoomContext, now: number): void {
  const { record, match } = room;
  // An error in the old code says nothing about the new.
  if (isRevised(room)) delete record.interruption;
  if (match) advanceMatch(room, match, now);
  else if (record.phase !== 'lobby' && record.phase !== 'results') writeOffMatch(room);
  if (isRevised(room)) adoptRules(room);
  if (now >= (record.results?.announceBy ?? Number.POSITIVE_INFINITY)) announceResults(room);
  if (record.phase === 'results' && now >= record.phaseEndsAt) room.record.phase = 'lobby';
}

export function phaseDeadline(room: RoomContext): number {
  const { record, match } = room;
  if (match && record.phase === 'playing') return tickDeadline(room, match);
  if (match && record.phase === 'countdown') {
    return record.phaseEndsAt - ((match.announced ?? COUNTDOWN_SECONDS + 1) - 1) * 1000;
  }
  return Math.min(
    pauseEndsAt(match?.record.pauses) ?? Number.POSITIVE_INFINITY,
    match?.reclaimAt ?? Number.POSITIVE_INFINITY,
    record.results?.announceBy ?? Number.POSITIVE_INFINITY,
    record.phase === 'results' ? record.phaseEndsAt : Number.POSITIVE_INFINITY,
  );
}
