// The check that every engine runs. It uses nothing of Node's.

import { readJournal } from '../../src/kit/match/journal.ts';
import { shooter } from '../../src/shooter/game.ts';
import { startLeg } from '../../src/shooter/sim/expedition/route/stages.ts';
import { isExpedition } from '../../src/shooter/sim/expedition/systems.ts';
import {
  createWorld,
  type GameEvent,
  type MatchSetup,
  rulesetOf,
  step,
  TICKS_PER_SECOND,
} from '../../src/shooter/sim/index.ts';
import { encodeWorld, hashWorld } from '../../src/shooter/wire/keyframe.ts';
import { encode } from '../../src/shooter/wire/protocol.ts';
import { fitsSnapshots, SnapshotStream } from '../../src/shooter/wire/snapshot.ts';

/** Starts a match at a late wave, which bots could not reach, or not quickly. */
export interface HeadStart {
  readonly wave?: number;
  readonly lives: number;
  /** For an expedition: the sector that it starts in, and each seat's hull and upgrades. */
  readonly sector?: number;
  readonly builds?: readonly { hull: number; upgrades: number[] }[];
}

export interface Recording {
  readonly setup: MatchSetup;
  readonly headStart?: HeadStart;
  readonly journal: ArrayLike<number>;
}

/** Each list has one hash a second, which covers everything up to the end of that second. */
export interface Hashes {
  /** The world after every tick. */
  readonly seconds: string[];
  /** The events of every tick. */
  readonly events: string[];
  /** The bytes of a keyframe taken each second. */
  readonly keyframes: string[];
  /** The bytes of every frame of the snapshot stream. Empty if the ruleset has no such stream. */
  readonly snapshots: string[];
}

export type Golden = Recording & Hashes;

export function startWorld(setup: MatchSetup, headStart?: HeadStart) {
  const world = createWorld(setup);
  if (!headStart) return world;
  const { wave, lives, sector, builds = [] } = headStart;
  const rules = rulesetOf(setup.ruleset);
  world.lives = lives;
  if (wave) world.wave.number = wave - 1;
  if (sector && isExpedition(rules)) {
    const { journey } = world;
    const ctx = { world, journey, rules, baseRules: rules, content: rules.content, events: [] };
    startLeg({ ...ctx, time: setup.speedPercent }, { sector, terms: 0 });
  }
  for (const [run, build] of builds.entries()) {
    step(world, [{ type: 'join', seat: run + 1, run, skin: build.hull + 1 }]);
    Object.assign(world.ships[run].outfit, { build, meters: build.upgrades.map(() => 0) });
  }
  // Seating them took ticks, which are no part of the recording.
  world.tick = 0;
  return world;
}

/** Each tick in turn. The world is always the same object. */
export function* replay({ setup, headStart, journal }: Recording) {
  const world = startWorld(setup, headStart);
  for (const entry of readJournal(shooter, Uint8Array.from(journal))) {
    yield { world, entry, events: step(world, entry) };
  }
}

const fold = (hash: number, value: number) => Math.imul(hash ^ value, 0x01000193) >>> 0;

function foldBytes(hash: number, bytes: Uint8Array): number {
  let folded = fold(hash, bytes.length);
  for (let at = 0; at < bytes.length; at++) folded = fold(folded, bytes[at]);
  return folded;
}

/** The order of the events counts. The order of one event's fields does not. */
function foldEvents(hash: number, events: readonly GameEvent[]): number {
  let folded = fold(hash, events.length);
  for (const event of events) {
    const text = JSON.stringify(event, Object.keys(event).sort());
    for (let at = 0; at < text.length; at++) folded = fold(folded, text.charCodeAt(at));
  }
  return folded;
}

export function hashRecording(recording: Recording): Hashes {
  const hashes: Hashes = { seconds: [], events: [], keyframes: [], snapshots: [] };
  const folded = { seconds: 0, events: 0, keyframes: 0, snapshots: 0 };
  const stream = fitsSnapshots(recording.setup.ruleset) ? new SnapshotStream() : null;
  for (const { world, events } of replay(recording)) {
    const { tick } = world;
    const startsSecond = (tick - 1) % TICKS_PER_SECOND === 0;
    const add = (part: keyof Hashes, hash: number) => {
      folded[part] = hash;
      hashes[part][Math.floor((tick - 1) / TICKS_PER_SECOND)] = hash.toString(16).padStart(8, '0');
    };
    add('seconds', fold(folded.seconds, hashWorld(world)));
    add('events', foldEvents(folded.events, events));
    if (startsSecond) add('keyframes', foldBytes(folded.keyframes, encodeWorld(world)));
    if (!stream) continue;
    const messages = stream.tick(world, events, (seat) => (tick * seat) & 0xffff);
    if (startsSecond) messages.push(...stream.initialMessages(world));
    const frames = messages.map((body) => encode({ ...body, sequence: 1, timestamp: tick }));
    add('snapshots', frames.reduce(foldBytes, folded.snapshots));
  }
  return hashes;
}

/** For each part that does not replay as recorded, how many seconds do. Empty if all is well. */
export function check(golden: Golden): Partial<Record<keyof Hashes, number>> {
  const differences = {};
  for (const [part, hashes] of Object.entries(hashRecording(golden))) {
    const recorded = golden[part];
    const differing = hashes.findIndex((hash, second) => hash !== recorded[second]);
    if (differing >= 0) differences[part] = differing;
    else if (hashes.length !== recorded.length) differences[part] = hashes.length;
  }
  return differences;
}
