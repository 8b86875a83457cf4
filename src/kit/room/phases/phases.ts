// The phases: lobby, countdown, playing, paused, results, and the same lobby again.

import { hasRuleset, MAX_RUNS, MODES, TICK_MS } from '../../../shooter/sim/index.ts';
import type { SlotClaim } from '../../api/limits.ts';
import { type LiveMatch, type RoomContext, tell, tellEveryone } from '../context.ts';
import { type Flying, MatchRunner } from '../match/match-runner.ts';
import { runsOf } from '../match/reports.ts';
import { Streams } from '../match/streams.ts';
import { Squadron, wingmenOf } from '../match/wingmen.ts';
import type { MatchRecord } from '../state/record.ts';
import { isFlying, sitsOut } from './lineup.ts';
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
    runner: new MatchRunner(record.setup, room.ports.storage, (world) => runsOf(record, world)),
    streams: new Streams(room.connections),
    squadron: new Squadron(),
    nextTickAt: 0,
    listeningSince: 0,
    announced: null,
    reclaimAt: null,
  };
  return room.match;
}

/** Picks up the record's match in a room that has slept or restarted. */
export function restoreMatch(room: RoomContext, record: MatchRecord): void {
  if (!hasRuleset(record.setup.ruleset)) return;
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
    setup: { ruleset: MODES[mode], seed: ports.random(), speedPercent },
    crew: wingmenOf(record),
    restarts: { tick: 0, count: 0 },
    address: slot.address,
    hasSlot: true,
    pausedAt: 0,
    pausedByVote: false,
    attendedSince: 0,
  };
  const match = loadMatch(room, record.match);
  // The first tick puts the ships on the field, so that pilots can find theirs in the countdown.
  match.runner.play(flyingPilots(room, match), () => {});
  match.runner.journal.flush();
  reportStart(room, match);
  for (const listener of room.connections.joined()) {
    tell(room, [listener], ...match.streams.opening(listener, match.runner.world));
  }
  beginCountdown(room, match, now);
  const pilots = match.record.crew.length;
  ports.log('match_started', { room: record.code, match: match.record.id, mode, pilots });
}

/** The wingmen, and the pilots who are present. One who is new to the match joins its crew here. */
function flyingPilots(room: RoomContext, match: LiveMatch): Flying[] {
  const { crew } = match.record;
  const flying = match.squadron.fly(room.record, match.runner.world);
  for (const seat of room.record.seats) {
    const { pilot, tokenHash, playerId, skin } = seat;
    const connection = isFlying(room, seat) ? room.connections.ofPilot(pilot.id) : undefined;
    if (!connection) continue;
    let run = crew.findIndex((flyer) => flyer.pilot.id === pilot.id);
    if (run < 0) {
      if (crew.length === MAX_RUNS) continue;
      run = crew.push({ pilot, tokenHash, playerId, skin }) - 1;
    }
    flying.push({ seat: playerId, run, skin, controls: connection.controls });
  }
  return flying;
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
  tellEveryone(room, { type: 'GameStarting', payload: { seconds } });
  if (seconds > 0) return;
  room.record.phase = 'playing';
  match.nextTickAt = now + TICK_MS;
  match.listeningSince = now;
}

function pause(room: RoomContext, match: LiveMatch, now: number): void {
  match.record.pausedAt = now;
  match.runner.journal.flush();
  for (const connection of room.connections.all) connection.controls.settle();
  room.record.phase = 'paused';
}

/** Forgives the part of a stall that is too long to catch up on. */
export function absorbStall({ match, record }: RoomContext, now: number): void {
  const earliest = now - (MAX_CATCH_UP_TICKS - 1) * TICK_MS;
  if (!match || record.phase !== 'playing' || match.nextTickAt >= earliest) return;
  match.nextTickAt = earliest;
  match.listeningSince = now;
}

function playDueTicks(room: RoomContext, match: LiveMatch, now: number): void {
  const { runner, streams } = match;
  while (match.nextTickAt <= now && !runner.world.over && runner.fault === null) {
    const dueAt = match.nextTickAt;
    match.nextTickAt += TICK_MS;
    const flying = flyingPilots(room, match);
    runner.play(flying, (played) => streams.send(runner.world, played, flying, dueAt));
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
  else if (match.runner.world.over || hasGivenUp(room)) finishMatch(room, match, 'defeat');
  else if (record.seats.every((seat) => sitsOut(room, seat))) finishMatch(room, match, 'abandoned');
}

export function advanceFlow(room: RoomContext, now: number): void {
  const { record, match } = room;
  if (match) advanceMatch(room, match, now);
  else if (record.phase !== 'lobby' && record.phase !== 'results') writeOffMatch(room);
  if (now >= (record.results?.announceBy ?? Number.POSITIVE_INFINITY)) announceResults(room);
  if (record.phase === 'results' && now >= record.phaseEndsAt) room.record.phase = 'lobby';
}

export function flowDeadline({ record, match }: RoomContext): number {
  if (match && record.phase === 'playing') return match.nextTickAt;
  if (match && record.phase === 'countdown') {
    return record.phaseEndsAt - ((match.announced ?? COUNTDOWN_SECONDS + 1) - 1) * 1000;
  }
  return Math.min(
    match?.reclaimAt ?? Number.POSITIVE_INFINITY,
    record.results?.announceBy ?? Number.POSITIVE_INFINITY,
    record.phase === 'results' ? record.phaseEndsAt : Number.POSITIVE_INFINITY,
  );
}
