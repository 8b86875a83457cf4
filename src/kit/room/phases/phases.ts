// The phases: lobby, countdown, playing, paused, results, and the same lobby again.

import type { SlotClaim } from '../../api/limits.ts';
import { MAX_RUNS } from '../../game/entry.ts';
import { rulesetFor, tickMs } from '../../game/game.ts';
import { broadcast, type LiveMatch, type RoomContext, sendEach } from '../context.ts';
import { type ActiveSeat, MatchRunner } from '../match/match-runner.ts';
import { scoresOf } from '../match/reports.ts';
import { Streams } from '../match/streams.ts';
import { Wingmen, wingmenOf } from '../match/wingmen.ts';
import type { MatchRecord } from '../state/record.ts';
import { isActive, sitsOut } from './lineup.ts';
import { announceResults, finishMatch, reportStart, writeOffMatch } from './match-end.ts';
import { hasGivenUp, mustPause } from './pausing.ts';
import { reclaimSlot } from './slot.ts';

const COUNTDOWN_SECONDS = 3;
/** After a stall the room plays this many ticks at once, and lets the rest of the time go. */
const MAX_CATCH_UP_TICKS = 5;
/** A match that keeps killing its process at one tick would otherwise be resumed for ever. */
const MAX_FUTILE_RESTARTS = 10;

function loadMatch(room: RoomContext, record: MatchRecord): LiveMatch {
  room.match = {
    record,
    runner: new MatchRunner(room.game, record.setup, room.ports.storage, (world) =>
      scoresOf(room.game, record, world),
    ),
    streams: new Streams(room.game, room.connections),
    wingmen: new Wingmen(),
    nextTickAt: 0,
    listeningSince: 0,
    announced: null,
    reclaimAt: null,
  };
  return room.match;
}

/** Picks up the record's match in a room that has slept or restarted. */
export function restoreMatch(room: RoomContext, record: MatchRecord): void {
  if (!room.game.hasRuleset(record.setup.ruleset)) return;
  const { runner } = loadMatch(room, record);
  if (room.record.phase === 'paused') return;
  // It was running, and has lost its last moments, so it starts again from a countdown.
  room.record.phase = 'paused';
  record.pausedAt = room.ports.now();
  const { tick } = runner.world;
  const count = tick > record.restarts.tick ? 1 : record.restarts.count + 1;
  record.restarts = { tick, count };
  if (count >= MAX_FUTILE_RESTARTS) runner.fault = `restarted ${count} times at tick ${tick}`;
}

export function startMatch(room: RoomContext, slot: SlotClaim, now: number): void {
  const { record, ports } = room;
  const { mode, speedPercent } = record.options;
  announceResults(room);
  record.results = null;
  record.startsAt = null;
  record.agreedTerms = '';
  record.match = {
    id: slot.matchId,
    setup: { ruleset: rulesetFor(room.game, mode), seed: ports.random(), speedPercent },
    crew: wingmenOf(room),
    restarts: { tick: 0, count: 0 },
    address: slot.address,
    hasSlot: true,
    pausedAt: 0,
    pausedByVote: false,
    attendedSince: 0,
  };
  const match = loadMatch(room, record.match);
  // The first tick puts the pilots in the world, so that they can find themselves in the countdown.
  match.runner.play(activeSeats(room, match), () => {});
  match.runner.journal.flush();
  reportStart(room, match);
  for (const listener of room.connections.joined()) {
    sendEach(room, [listener], match.streams.opening(listener, match.runner.world));
  }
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
  room.record.phase = 'countdown';
  room.record.phaseEndsAt = now + COUNTDOWN_SECONDS * 1000;
  match.announced = null;
}

function countDown(room: RoomContext, match: LiveMatch, now: number): void {
  const seconds = Math.max(0, Math.ceil((room.record.phaseEndsAt - now) / 1000));
  if (seconds === match.announced) return;
  match.announced = seconds;
  broadcast(room, { type: 'GameStarting', payload: { seconds } });
  if (seconds > 0) return;
  room.record.phase = 'playing';
  match.nextTickAt = now + tickMs(room.game);
  match.listeningSince = now;
}

function pause(room: RoomContext, match: LiveMatch, now: number): void {
  match.record.pausedAt = now;
  match.runner.journal.flush();
  for (const connection of room.connections.all) connection.input.settle();
  room.record.phase = 'paused';
}

/** Forgives the part of a stall that is too long to catch up on. */
export function absorbStall({ game, match, record }: RoomContext, now: number): void {
  const earliest = now - (MAX_CATCH_UP_TICKS - 1) * tickMs(game);
  if (!match || record.phase !== 'playing' || match.nextTickAt >= earliest) return;
  match.nextTickAt = earliest;
  match.listeningSince = now;
}

function playDueTicks(room: RoomContext, match: LiveMatch, now: number): void {
  const { runner, streams } = match;
  while (match.nextTickAt <= now && !runner.over && runner.fault === null) {
    const dueAt = match.nextTickAt;
    match.nextTickAt += tickMs(room.game);
    const active = activeSeats(room, match);
    runner.play(active, (played) => streams.send(runner.world, played, active, dueAt));
  }
}

function advanceMatch(room: RoomContext, match: LiveMatch, now: number): void {
  const { record } = room;
  const halted = mustPause(room, match);
  if (halted && record.phase !== 'paused') pause(room, match, now);
  if (halted) match.reclaimAt = null;
  else if (record.phase === 'paused') {
    if (match.record.hasSlot) beginCountdown(room, match, now);
    else reclaimSlot(room, match, now);
  }
  if (record.phase === 'countdown') countDown(room, match, now);
  if (record.phase === 'playing') playDueTicks(room, match, now);

  if (match.runner.fault !== null) finishMatch(room, match, 'fault');
  else if (match.runner.over || hasGivenUp(room)) finishMatch(room, match, 'defeat');
  else if (record.seats.every((seat) => sitsOut(room, seat))) finishMatch(room, match, 'abandoned');
}

export function advancePhase(room: RoomContext, now: number): void {
  const { record, match } = room;
  if (match) advanceMatch(room, match, now);
  else if (record.phase !== 'lobby' && record.phase !== 'results') writeOffMatch(room);
  if (now >= (record.results?.announceBy ?? Number.POSITIVE_INFINITY)) announceResults(room);
  if (record.phase === 'results' && now >= record.phaseEndsAt) room.record.phase = 'lobby';
}

export function phaseDeadline({ record, match }: RoomContext): number {
  if (match && record.phase === 'playing') return Math.ceil(match.nextTickAt);
  if (match && record.phase === 'countdown') {
    return record.phaseEndsAt - ((match.announced ?? COUNTDOWN_SECONDS + 1) - 1) * 1000;
  }
  return Math.min(
    match?.reclaimAt ?? Number.POSITIVE_INFINITY,
    record.results?.announceBy ?? Number.POSITIVE_INFINITY,
    record.phase === 'results' ? record.phaseEndsAt : Number.POSITIVE_INFINITY,
  );
}
