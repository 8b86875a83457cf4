// A replay file: `preamble | details | journal | checksum of all that came before`.
import {
  createWorld,
  type GameWorld,
  hasRuleset,
  MAX_MATCH_TICKS,
  MAX_RUNS,
  type MatchSetup,
  step,
} from '../../shooter/sim/index.ts';
import { hashWorld } from '../../shooter/wire/keyframe.ts';
import { Reader, Writer } from '../codec/bytes.ts';
import { bool, list, struct, toBytes, u16, u32, u64, within } from '../codec/codec.ts';
import { ProtocolError } from '../codec/errors.ts';
import { chars, text } from '../codec/strings.ts';
import { matchId, pilotId } from '../protocol/records.ts';
import { checksum } from './checksum.ts';
import { readJournal } from './journal.ts';
import { contradictionsIn } from './replay-contradictions.ts';

/** An hour in which every seat leaves, joins and changes keys on every tick, and under D1's 2 MB. */
export const MAX_REPLAY_BYTES = 1_900_000;

const MAGIC = 'EDGEWING';
const VERSION = 1;

/** These fields keep their places in every version, so that any release can tell what it has. */
const preamble = struct({ magic: chars(MAGIC.length), version: u16, fileBytes: u32 });
const PREAMBLE_BYTES = toBytes(preamble, { magic: MAGIC, version: VERSION, fileBytes: 0 }).length;
const CHECKSUM_BYTES = 4;

const details = struct<Omit<Replay, 'journal'>>({
  matchId,
  mode: text(32),
  setup: struct<MatchSetup>({ ruleset: text(32), seed: u32, speedPercent: within(u16, 50, 200) }),
  finishedAt: u64,
  ticks: within(u32, 0, MAX_MATCH_TICKS),
  hash: u32,
  crew: list(struct({ pilotId, bot: bool, score: u32 }), MAX_RUNS),
});

export interface Replay {
  readonly matchId: string;
  readonly mode: string;
  readonly setup: MatchSetup;
  /** Milliseconds since the epoch. */
  readonly finishedAt: number;
  readonly ticks: number;
  /** Of the world after those ticks. */
  readonly hash: number;
  /** By run. Names are left out, so that a pilot can change or delete theirs. */
  readonly crew: { pilotId: string; bot: boolean; score: number }[];
  readonly journal: Uint8Array;
}

export type ReplayFault = 'not-a-replay' | 'cut' | 'damaged' | 'oversized' | 'too-new';

const FAULT_MESSAGES: Record<ReplayFault, string> = {
  'not-a-replay': 'This is not an Edgewing replay',
  cut: 'The replay is cut short',
  damaged: 'The replay is damaged',
  oversized: 'The file is too large to be a replay',
  'too-new': 'The replay is too new for this version of Edgewing',
};

export class ReplayError extends ProtocolError {
  readonly fault: ReplayFault;

  constructor(fault: ReplayFault, detail?: string) {
    super(`${FAULT_MESSAGES[fault]}${detail ? `: ${detail}` : ''}.`);
    this.fault = fault;
  }
}

export function encodeReplay(replay: Replay): Uint8Array<ArrayBuffer> {
  const head = toBytes(details, replay);
  const fileBytes = PREAMBLE_BYTES + head.length + replay.journal.length + CHECKSUM_BYTES;
  const writer = new Writer();
  preamble.write(writer, { magic: MAGIC, version: VERSION, fileBytes });
  writer.append(head);
  writer.append(replay.journal);
  u32.write(writer, checksum(writer.bytes.subarray(0, writer.length)));
  return writer.take();
}

/** What lies between the preamble and the checksum, once both hold. */
function unwrap(file: Uint8Array): Uint8Array {
  if (file.length > MAX_REPLAY_BYTES) {
    throw new ReplayError('oversized', `the limit is ${MAX_REPLAY_BYTES} bytes`);
  }
  const start = String.fromCharCode(...file.subarray(0, MAGIC.length));
  if (!MAGIC.startsWith(start)) throw new ReplayError('not-a-replay');
  if (file.length < PREAMBLE_BYTES + CHECKSUM_BYTES) throw new ReplayError('cut');
  const { version, fileBytes } = preamble.read(new Reader(file));
  if (version > VERSION) throw new ReplayError('too-new', `its format is version ${version}`);
  if (file.length < fileBytes) throw new ReplayError('cut', `${file.length} of ${fileBytes} bytes`);
  const recorded = u32.read(new Reader(file.subarray(-CHECKSUM_BYTES)));
  if (recorded !== checksum(file.subarray(0, -CHECKSUM_BYTES))) {
    throw new ReplayError('damaged', 'its checksum is wrong');
  }
  return file.subarray(PREAMBLE_BYTES, -CHECKSUM_BYTES);
}

function readBody(body: Uint8Array): Replay {
  const reader = new Reader(body);
  const replay = { ...details.read(reader), journal: reader.take(reader.remaining) };
  let ticks = 0;
  for (const entry of readJournal(replay.journal)) {
    ticks++;
    if (entry.some((command) => command.type === 'join' && command.run >= replay.crew.length)) {
      throw new ProtocolError('a pilot flies who is not in the crew');
    }
  }
  if (ticks < replay.ticks) throw new ProtocolError('the journal ends before the match does');
  return replay;
}

/** Throws only a ReplayError. What it gives can be played to the end. */
export function decodeReplay(file: Uint8Array): Replay {
  const body = unwrap(file);
  let replay: Replay;
  try {
    replay = readBody(body);
  } catch (error) {
    throw error instanceof ProtocolError ? new ReplayError('damaged', error.message) : error;
  }
  const { ruleset } = replay.setup;
  if (!hasRuleset(ruleset)) {
    throw new ReplayError('too-new', `its ruleset is ${JSON.stringify(ruleset)}`);
  }
  return replay;
}

export interface Verdict {
  /** Every score, and the final world, came out as recorded, and nothing contradicts them. */
  readonly matches: boolean;
  readonly worldMatches: boolean;
  /** What the file says that no room would have written, each as a clause. */
  readonly contradictions: string[];
  readonly runs: { pilotId: string; recorded: number; rerun: number; flew: boolean }[];
}

export const scoreOfRun = ({ ships, docked }: GameWorld, run: number): number =>
  [...ships, ...docked].find((ship) => ship.run === run)?.tally.score ?? 0;

/** Compares the record with `world`, which has been rerun to the replay's last tick. */
export function judgeReplay(replay: Replay, world: GameWorld): Verdict {
  const { crew, hash } = replay;
  const worldMatches = hashWorld(world) === hash;
  const runs = crew.map(({ pilotId, score }, run) => ({
    pilotId,
    recorded: score,
    rerun: scoreOfRun(world, run),
    flew: [...world.ships, ...world.docked].some((ship) => ship.run === run),
  }));
  const contradictions = contradictionsIn(replay);
  const scoresMatch = runs.every(({ recorded, rerun }) => recorded === rerun);
  const matches = worldMatches && scoresMatch && contradictions.length === 0;
  return { matches, worldMatches, contradictions, runs };
}

export function verifyReplay(replay: Replay): Verdict {
  const world = createWorld(replay.setup);
  for (const entry of readJournal(replay.journal)) {
    if (world.tick === replay.ticks) break;
    step(world, entry);
  }
  return judgeReplay(replay, world);
}
