// One seeded life of a room: break things, heal them, then require that everything agrees.

import assert from 'node:assert/strict';
import { maxTicks, tickMs } from '../../src/kit/game/game.ts';
import { hashOf } from '../../src/kit/match/checksum.ts';
import { readJournal } from '../../src/kit/match/journal.ts';
import { decodeReplay, verifyReplay } from '../../src/kit/match/replay.ts';
import { CloseCode } from '../../src/kit/protocol/index.ts';
import { seatOf } from '../../src/kit/room/state/seats.ts';
import { seededRandom } from './clock.ts';
import {
  getFlying,
  isGone,
  MISHAPS,
  type Person,
  pickMishap,
  type Rig,
  reopen,
} from './mishaps.ts';
import { createRig, GAMES } from './rig.ts';

const STEPS = 220;
const HEALING_MS = 60_000;

function replayStored({ game, host: { storage } }: Rig, setup) {
  const world = game.create(setup);
  for (const key of storage.keys('journal:')) {
    for (const entry of readJournal(game, storage.get(key).bytes)) game.step(world, entry);
  }
  return world;
}

/** Notes each match's true scores as it ends, and checks its ticks against the time that passed. */
function watchMatches(rig: Rig) {
  const { game } = rig;
  const scores = new Map<string, number>();
  let startedAt = 0;
  rig.host.onLog = (event) => {
    if (event === 'match_started') startedAt = rig.clock.now;
    if (event !== 'match_ended') return;
    const { room } = rig.host.room;
    const { record, runner } = room.match;
    const { world } = runner;
    const { tick } = world;
    for (const [run, { pilot }] of record.crew.entries()) {
      const result = game.result(world, run);
      if (result && !pilot.bot) scores.set(`${record.id} ${pilot.id}`, result.score);
      const seat = seatOf(room.record, pilot.id);
      const spared = result && seat && !seat.idle && game.canPlay?.(world, seat.playerId, run);
      if (spared && world.over && tick < maxTicks(game)) {
        rig.host.errors.push('a match was lost with a living pilot in a held seat');
      }
    }
    if (runner.fault) rig.host.errors.push(runner.fault);
    if (tick > 1 + (rig.clock.now - startedAt) / tickMs(game))
      rig.host.errors.push('ticked too often');
  };
  return scores;
}

/** A crash may lose two seconds of play, but never a tick that a reported score rests on. */
function checkCrash(rig: Rig, before?: { id: string; tick: number }): void {
  const match = rig.host.room?.room.match;
  if (!before) return;
  assert.equal(match?.record.id, before.id, 'a crash lost the match');
  const { tick } = match.runner.world;
  assert.ok(
    before.tick - tick <= 2 * rig.game.tickRate + 1,
    `a crash lost ${before.tick - tick} ticks`,
  );
  const waiting = rig.host.storage.keys('outbox:').map((key) => rig.host.storage.get(key).report);
  for (const report of [...rig.database.reports, ...waiting]) {
    assert.ok(report.matchId !== before.id || report.tick <= tick, 'a score outran the journal');
  }
}

/** What must hold between any two events. */
function checkRoom({ game, host }: Rig): void {
  if (!host.awake || host.stalled || !host.room) return;
  const { record, match, connections } = host.room.room;
  assert.equal(host.counts.tickDelays, 0, 'a confirmed write held up the ticks');
  if (match && record.phase === 'paused') {
    assert.ok(host.room.nextDeadline() <= host.now + 30 * 60_000, 'a paused match is not watched');
  }
  for (const { pilot, loading, openedAt } of connections.joined()) {
    const run = match?.record.crew.findIndex((flyer) => flyer.pilot.id === pilot.id);
    const flying =
      match && game.playerAt(match.runner.world, seatOf(record, pilot.id)?.playerId)?.run === run;
    const ticked =
      record.phase === 'playing' &&
      match.nextTickAt > Math.max(openedAt + 2000, match.listeningSince + tickMs(game));
    assert.ok(!(loading && flying && ticked), 'a pilot is in the world who cannot see it');
  }
}

function checkClients(people: Person[]): void {
  for (const { client } of people) {
    assert.equal(client.stats?.desyncs ?? 0, 0, "a client's world differed from the room's");
    const { status } = client.view;
    const expected = [CloseCode.normal, CloseCode.displaced];
    assert.ok(status.state !== 'closed' || expected.includes(status.code), status.reason);
  }
}

async function breakThings(rig: Rig, people: Person[], trace): Promise<void> {
  const { clock, random, host } = rig;
  for (let count = 0; count < STEPS; count++) {
    await clock.run(random() * 300);
    checkRoom(rig);
    const name = pickMishap(random);
    const person = people[Math.floor(random() * people.length)];
    const match = name === 'crash' || name === 'hibernate' ? host.room?.room.match : null;
    trace?.(`${Math.round(clock.now % 1e6)} ${name} ${person.pilot.name}`);
    // Until its writes are durable an event is not over, and one may play many ticks of a sleeping room.
    const midEvent = match && host.storage.unconfirmed && !host.room.running;
    const tick = midEvent ? (host.tickBeforeWrites ?? 0) : match?.runner.world.tick;
    await MISHAPS[name][1](rig, person, people);
    checkCrash(rig, match && { id: match.record.id, tick });
    checkClients(people);
  }
}

async function heal(rig: Rig, people: Person[]): Promise<void> {
  const { clock, host, database } = rig;
  database.health = 'up';
  host.alarmDelay = () => 2;
  const deadline = clock.now + HEALING_MS;
  const following = ({ client }: Person) =>
    !host.stalled &&
    host.room?.info().phase === 'playing' &&
    client.view.status.state === 'joined' &&
    client.view.room?.phase === 'playing' &&
    client.view.room.seats.every((seat) => !seat.away) &&
    Math.abs(client.confirmed?.tick - rig.world()?.tick) <
      (client.stream === 'relay' ? 2.1 : 0.4) * rig.game.tickRate;
  for (let calm = 0; calm < 3; calm = people.every(following) ? calm + 1 : 0) {
    if (clock.now > deadline) {
      const views = people.map(({ client }) => [client.confirmed?.tick, client.view]);
      assert.fail(`the room did not recover\n${JSON.stringify(views)}`);
    }
    for (const person of people) {
      for (const tab of person.abandoned ?? []) tab.close();
      if (isGone(person)) reopen(person);
      else getFlying(person);
    }
    await clock.run(700);
  }
}

/** Every client reaches a hash that the room had, and so does the journal from its start. */
async function checkAgreement(rig: Rig, people: Person[]): Promise<boolean> {
  const { game, clock, host } = rig;
  const { runner } = host.room.room.match;
  const { world } = runner;
  const hashes = new Map();
  const play = runner.play.bind(runner);
  runner.play = (...args) => {
    play(...args);
    hashes.set(world.tick, hashOf(game, world));
  };
  const saved = world.tick + 2 * game.tickRate - (world.tick % (2 * game.tickRate));
  const waiting = new Set(people);
  await clock.until(() => {
    for (const person of waiting) {
      const { confirmed } = person.client;
      if (!(confirmed?.tick >= saved) || rig.world() !== world) continue;
      assert.equal(
        hashOf(game, confirmed),
        hashes.get(confirmed.tick),
        "a client's world differs from the room's",
      );
      waiting.delete(person);
    }
    return waiting.size === 0 || rig.world() !== world;
  }, 30_000);
  runner.play = play;
  if (rig.world() !== world) return false;
  const stored = replayStored(rig, world.setup);
  assert.equal(hashOf(game, stored), hashes.get(stored.tick), 'the journal replays differently');
  return true;
}

async function checkAftermath(rig: Rig, people: Person[], scores): Promise<void> {
  const { game, clock, host, database } = rig;
  for (const { client } of people) client.leave();
  await clock.run(48 * 3_600_000);
  const { scores: stored, replays } = await database.stored();
  assert.deepEqual(stored, scores, 'the stored runs are not the runs that were flown');
  const replayed = new Map();
  for (const [matchId, file] of replays) {
    const { matches, runs } = verifyReplay(game, decodeReplay(game, file));
    assert.ok(matches, 'a replay does not give its own scores');
    for (const { pilotId, rerun } of runs) replayed.set(`${matchId} ${pilotId}`, rerun);
  }
  for (const [run, score] of stored) assert.equal(replayed.get(run), score, 'a replay disagrees');
  await database.checkTotals();
  assert.deepEqual([...host.storage.data.keys()], [], 'the room did not delete itself');
  assert.equal(host.alarmAt, null, 'the room still wakes');
  assert.deepEqual(host.errors, []);
  assert.deepEqual(
    host.logs.filter(({ event }) => event === 'message_failed'),
    [],
  );
}

/** Throws if anything is amiss. Gives a tally of what the seed got up to. */
export async function simulate(seed: number, { game = GAMES.shooter, trace, newDatabase } = {}) {
  const roll = seededRandom(seed + 0x5eed);
  const pick = (options) => options[Math.floor(roll() * options.length)];
  const rig = createRig({
    game,
    seed,
    newDatabase,
    vars: {
      TICKS_PER_ALARM: pick([1, 7, 200, 200]),
      SEAT_HOLD_SECONDS: pick([5, 60]),
      ALWAYS_AWAKE: Number(roll() < 0.05),
    },
    options: { speedPercent: pick([100, 100, 200, 137]) },
  });
  const streams = pick([['inputs'], ['relay'], ['relay'], ['inputs', 'relay', 'relay']]);
  const people = Array.from({ length: pick([1, 2, 2, 3, game.seats, game.seats + 1]) }, () =>
    rig.person({ delay: pick([5, 40, 75, 150]), jitter: pick([0, 5, 30]), stream: pick(streams) }),
  );
  const scores = watchMatches(rig);
  await breakThings(rig, people, trace);
  // A match can be lost while it is being checked, and then the next one is checked instead.
  do await heal(rig, people);
  while (!(await checkAgreement(rig, people)));
  checkClients(people);
  await checkAftermath(rig, people, scores);
  return { runs: scores.size, wakes: rig.host.counts.constructed };
}
