import type { Ban } from '../../api/bans.ts';
import type { Leaderboard, LeaderboardQuery } from '../../api/leaderboard.ts';
import type { MatchCap, SlotClaim } from '../../api/limits.ts';
import type { PinnedSetup, RoomListing } from '../../api/rooms.ts';
import type { MatchReport, Standing } from './results.ts';

export type { Socket } from '../../protocol/socket.ts';

export interface Pilot {
  readonly id: string;
  readonly name: string;
  /** A program that declared itself as one. */
  readonly bot: boolean;
}

/** What a banned pilot's token gives in place of the pilot. */
export interface Banned {
  readonly ban: Ban;
}

/** What can happen to a pilot while they are in a room. */
export type PilotChange =
  /** A name that the operator has `imposed` also replaces the old one on what the pilot has said. */
  | { readonly is: 'renamed'; readonly name: string; readonly imposed?: boolean }
  /** `tokenHash` is that of the new token. */
  | { readonly is: 'tokenReplaced'; readonly tokenHash: string }
  /** One device's token has stopped working, and the others have not. */
  | { readonly is: 'tokenEnded'; readonly tokenHash: string }
  | { readonly is: 'deleted' };

/** The database. Every call may fail or hang, and the room carries on regardless. */
export interface Records {
  /** `roomCode` is the room that asks, which must hear of later changes to that pilot. */
  findPilot(tokenHash: string, roomCode: string): Promise<Pilot | Banned | null>;
  /** Safe to repeat. Gives a standing for each run in the report. */
  saveReport(report: MatchReport): Promise<Standing[]>;
  /** `yourRank` is that pilot's place on the same board, or 0. */
  leaderboard(
    query: Omit<LeaderboardQuery, 'date' | 'offset' | 'pilot'> & { challenge?: string },
    pilotId: string,
  ): Promise<Pick<Leaderboard, 'entries'> & { yourRank: number }>;
  /** Its terms as they are now, and how many attempts each of those pilots has made. Null once deleted. */
  findChallenge(
    id: string,
    pilotIds: readonly string[],
  ): Promise<{ pinned: PinnedSetup; attemptsUsed: Record<string, number> } | null>;
  /** Safe to repeat. Gives the pilots who had one left, or null if the challenge is not open on those terms. */
  startAttempts(
    challenge: { id: string; key: string },
    matchId: string,
    pilotIds: readonly string[],
  ): Promise<string[] | null>;
  /** Safe to repeat, and to call for attempts that were never counted. */
  refundAttempts(matchId: string, pilotIds: readonly string[]): Promise<void>;
}

/** Keys and plain values. Changes made in one turn of the event loop land together or not at all. */
export interface Storage {
  get(key: string): unknown;
  /** The keys that start with `prefix`, in order. */
  keys(prefix: string): string[];
  put(key: string, value: unknown): void;
  /** A `put` that later sends do not wait for, and that a crash may therefore lose. */
  putLazily(key: string, value: unknown): void;
  delete(key: string): void;
  deleteLazily(key: string): void;
  /** Resolves once no crash can lose the writes made so far. */
  confirmed(): Promise<void>;
  deleteAll(): void;
}

export interface Ports {
  /** Milliseconds since the epoch. */
  now(): number;
  /** 32 unpredictable bits, unsigned. */
  random(): number;
  hashToken(token: string): Promise<string>;
  log(event: string, fields: Record<string, unknown>): void;
  /** Runs `task` after `ms`, and gives a function that calls it off. It is lost in a restart. */
  later(ms: number, task: () => void): () => void;
  /** The room's next deadline may have moved. */
  reschedule(): void;
  /** Tells the room browser how to show this room, or with null not to. It may not arrive. */
  list(code: string, listing: RoomListing | null): void;
  /** Tells the directory that the room has its first pilot, or has lost its last. */
  occupy(code: string, occupied: boolean): void;
  /** The cap on matches. A claim that takes too long fails, and a release may not arrive. */
  readonly slots: {
    claim(code: string, claim: SlotClaim): Promise<MatchCap | 'granted'>;
    release(code: string, matchId: string): void;
  };
  readonly storage: Storage;
  readonly records: Records;
}
