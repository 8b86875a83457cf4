// A replay file: `preamble | details | options | journal | checksum of all that came before`.

import { Reader, Writer } from '../codec/bytes.ts';
import { bool, list, struct, toBytes, u16, u32, u64, within } from '../codec/codec.ts';
import { ProtocolError } from '../codec/errors.ts';
import { chars, text } from '../codec/strings.ts';
import { MAX_RUNS } from '../game/entry.ts';
import { type Game, type MatchSetup, maxTicks, versionFor, type World } from '../game/game.ts';
import { isUnfinished } from '../game/ranking.ts';
import { fromPicks, picks, toPicks } from '../protocol/options.ts';
import { matchId, pilotId } from '../protocol/records.ts';
import { checksum, hashOf } from './checksum.ts';
import { readJournal } from './journal.ts';
import { contradictionsIn } from './replay-contradictions.ts';
import type { Replay } from './replay-details.ts';

/** Under D1's 2 MB. It holds an hour in which four seats leave, join and change keys 20 times a second. */
export const MAX_REPLAY_BYTES = 1_900_000;

const MAGIC = 'EDGEWING';
/** Version 2 adds the options. A match with none is written as version 1, which any release reads. */
const VERSION = 2;

/** These fields keep their places in every version, so that any release can tell what it has. */
const preamble = struct({ magic: chars(MAGIC.length), version: u16, fileBytes: u32 });
const PREAMBLE_BYTES = toBytes(preamble, { magic: MAGIC, version: VERSION, fileBytes: 0 }).length;
const CHECKSUM_BYTES = 4;

const details = struct<Omit<Replay, 'journal'>>({
  matchId,
  mode: text(32),
  setup: struct<Omit<MatchSetup, 'options'>>({
    ruleset: text(32),
    seed: u32,
    speedPercent: within(u16, 50, 200),
  }),
  finishedAt: u64,
  ticks: u32,
  hash: u32,
  crew: list(struct({ pilotId, bot: bool, score: u32 }), MAX_RUNS),
});

export type { Replay };

export type ReplayFault = 'not-a-replay' | 'cut' | 'damaged' | 'oversized' | 'too-new' | 'not-kept';

const FAULT_MESSAGES: Record<ReplayFault, string> = {
  'not-a-replay': 'This is not an Edgewing replay',
  cut: 'The replay is cut short',
  damaged: 'The replay is damaged',
  oversized: 'The file is too large to be a replay',
  'too-new': 'The replay is too new for this version of Edgewing',
  'not-kept': 'The replay was recorded under rules that this game does not keep',
};

export class ReplayError extends ProtocolError {
  readonly fault: ReplayFault;

  constructor(fault: ReplayFault, detail?: string) {
    super(`${FAULT_MESSAGES[fault]}${detail ? `: ${detail}` : ''}.`);
    this.fault = fault;
  }
}

export function encodeReplay(replay: Replay): Uint8Array<ArrayBuffer> {
  const { options } = replay.setup;
  const head = [...toBytes(details, replay), ...(options ? toBytes(picks, toPicks(options)) : [])];
  const fileBytes = PREAMBLE_BYTES + head.length + replay.journal.length + CHECKSUM_BYTES;
  const writer = new Writer();
  preamble.write(writer, { magic: MAGIC, version: options ? VERSION : 1, fileBytes });
  writer.append(Uint8Array.from(head));
  writer.append(replay.journal);
  u32.write(writer, checksum(writer.bytes.subarray(0, writer.length)));
  return writer.take();
}

/** What lies between the preamble and the checksum, once both hold. */
function unwrap(file: Uint8Array): { version: number; body: Uint8Array } {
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
  return { version, body: file.subarray(PREAMBLE_BYTES, -CHECKSUM_BYTES) };
}

function versionOf(game: Game, { ruleset }: MatchSetup): Game {
  const version = versionFor(game, ruleset);
  if (version) return version;
  const id = JSON.stringify(ruleset);
  throw game.previous
    ? new ReplayError('not-kept', `it needs ${id} as the game's id, or in its \`previous\``)
    : new ReplayError('too-new', `its ruleset is ${id}`);
}

function readFields({ version, body }: ReturnType<typeof unwrap>): Replay {
  const reader = new Reader(body);
  const head = details.read(reader);
  const setup =
    version > 1 ? { ...head.setup, options: fromPicks(picks.read(reader)) } : head.setup;
  return { ...head, setup, journal: reader.take(reader.remaining) };
}

/** For a file that this server wrote. It does not read the journal, and so needs no game. */
export const replayHead = (file: Uint8Array): Omit<Replay, 'journal'> => readFields(unwrap(file));

function readBody(current: Game, file: ReturnType<typeof unwrap>): Replay {
  const replay = readFields(file);
  const game = versionOf(current, replay.setup);
  if (replay.ticks > maxTicks(game)) throw new ProtocolError('it is longer than any match');
  let ticks = 0;
  for (const entry of readJournal(game, replay.journal)) {
    ticks++;
    if (entry.some((command) => command.type === 'join' && command.run >= replay.crew.length)) {
      throw new ProtocolError('someone plays who is not in the crew');
    }
  }
  if (ticks < replay.ticks) throw new ProtocolError('the journal ends before the match does');
  return replay;
}

/** Throws only a ReplayError. What it gives can be played to the end. */
export function decodeReplay(game: Game, file: Uint8Array): Replay {
  const body = unwrap(file);
  try {
    return readBody(game, body);
  } catch (error) {
    const isDamage = error instanceof ProtocolError && !(error instanceof ReplayError);
    throw isDamage ? new ReplayError('damaged', error.message) : error;
  }
}

export interface Verdict {
  /** Every score, and the final world, came out as recorded, and nothing contradicts them. */
  readonly matches: boolean;
  readonly worldMatches: boolean;
  /** What the file says that no room would have written, each as a clause. */
  readonly contradictions: string[];
  /** The game threw, so the rerun has no end to compare, and no runs. */
  readonly failure?: { readonly tick: number; readonly error: string };
  readonly runs: {
    pilotId: string;
    recorded: number;
    rerun: number;
    flew: boolean;
    unfinished?: boolean;
  }[];
}

/** Compares the record with `world`, which has been rerun to the replay's last tick. */
export function judgeReplay(game: Game, replay: Replay, world: World): Verdict {
  const { crew, hash } = replay;
  const worldMatches = hashOf(game, world) === hash;
  const runs = crew.map(({ pilotId, score }, run) => ({
    pilotId,
    recorded: score,
    rerun: game.result(world, run)?.score ?? 0,
    flew: game.result(world, run) !== undefined,
    ...(isUnfinished(game, world, run) && { unfinished: true }),
  }));
  const contradictions = contradictionsIn(game, replay);
  const scoresMatch = runs.every(({ recorded, rerun }) => recorded === rerun);
  const matches = worldMatches && scoresMatch && contradictions.length === 0;
  return { matches, worldMatches, contradictions, runs };
}

export const failedRerun = (tick: number, error: unknown): Verdict => ({
  matches: false,
  worldMatches: false,
  contradictions: [],
  runs: [],
  failure: { tick, error: error instanceof Error ? String(error) : 'the game threw' },
});

/** What a rerun that differs means, for a game whose author can change its rules. */
export const changedRules = ({ setup: { ruleset } }: Replay): string =>
  `The rules of "${ruleset}" have changed since it was recorded, or the file was altered. ` +
  `To play it again, the game's author must keep the old rules in \`previous\`, and give the new ones a new id.`;

export function verifyReplay(current: Game, replay: Replay): Verdict {
  const game = versionFor(current, replay.setup.ruleset) ?? current;
  let tick = 0;
  try {
    const world = game.create(replay.setup);
    for (const entry of readJournal(game, replay.journal)) {
      if (tick === replay.ticks) break;
      tick++;
      game.step(world, entry);
    }
    return judgeReplay(game, replay, world);
  } catch (error) {
    return failedRerun(tick, error);
  }
}
