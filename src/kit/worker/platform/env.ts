import type { RoomDiagnostics } from '../../api/diagnostics.ts';
import type { AddressLimit, MatchCap, SlotClaim } from '../../api/limits.ts';
import type { SaidLine } from '../../api/reports.ts';
import type { Region, RoomInfo, RoomListing, RoomOptions } from '../../api/rooms.ts';
import type { Placement, SeatRequest } from '../../directory/quick-join.ts';
import type { PilotChange } from '../../room/state/ports.ts';
import type { MatchReport } from '../../room/state/results.ts';
import type { PeerEvent, Whereabouts } from '../../social/ports.ts';

// The three objects call one another, so what each answers to is declared apart from them.

export interface RoomCalls extends Rpc.DurableObjectBranded {
  /** False if the code is taken. */
  create(code: string, options: RoomOptions, region?: Region): boolean;
  info(): RoomInfo | null;
  listing(): RoomListing | null;
  hold(pilotId: string, avoid: string[]): boolean;
  diagnostics(): RoomDiagnostics | null;
  needsSlot(): boolean;
  occupied(): boolean;
  /** Gives the room as it was, or null if there is none. */
  shut(reason: string): RoomInfo | null;
  ban(pilotId: string, explanation: string): boolean;
  announce(text: string): boolean;
  /** Its times are in milliseconds. */
  chatAround(lineId: number, readerId: string): SaidLine[];
  updatePilot(pilotId: string, change: PilotChange): void;
}

export type EndedMatch = Pick<
  MatchReport,
  'matchId' | 'mode' | 'options' | 'challenge' | 'finishedAt'
>;

export interface DirectoryCalls extends Rpc.DurableObjectBranded {
  list(code: string, listing: RoomListing | null, region?: Region): Promise<void>;
  /** For the health check: any answer shows that the object runs. */
  ping(): void;
  browse(withFull: boolean): Promise<RoomListing[]>;
  /** The one call that a region's cache takes. */
  cachedList(withFull: boolean): Promise<RoomListing[]>;
  /** The one call that the counter of wrong join codes takes. False once the address has none left. */
  admitGuess(address: string, isRight: boolean): boolean;
  /** The one call that the webhook's sender takes. */
  postNews(match?: EndedMatch): Promise<void>;
  quickJoin(request: SeatRequest): Promise<Placement>;
  claimSlot(code: string, claim: SlotClaim): Promise<MatchCap | 'granted'>;
  releaseSlot(code: string, matchId: string): void;
  occupy(code: string, occupied: boolean): void;
  /** Rooms with a match, a public listing or a seated pilot. One may since have emptied or closed. */
  liveRooms(): Promise<string[]>;
}

export interface PilotCalls extends Rpc.DurableObjectBranded {
  hear(pilotId: string, event: PeerEvent): void;
  locate(pilotId: string, noted: Whereabouts): Promise<Whereabouts>;
  recheckTokens(pilotId: string): Promise<void>;
  /** Gives a banned pilot their places back at that time, unless the ban has changed by then. */
  liftBanAt(pilotId: string, at: number): Promise<void>;
  /** For a pilot who has been deleted. */
  forget(pilotId: string): Promise<void>;
}

/** The bindings of wrangler.toml. Its variables are read with `settingsOf`. */
export interface Env extends Record<AddressLimit, RateLimit> {
  DB: D1Database;
  ROOMS: DurableObjectNamespace<RoomCalls>;
  DIRECTORY: DurableObjectNamespace<DirectoryCalls>;
  PILOTS: DurableObjectNamespace<PilotCalls>;
  ASSETS: Fetcher;
}

/** What every route is given. */
export interface App {
  Bindings: Env;
  Variables: { body?: string };
}
