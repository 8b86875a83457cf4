import type { Payload } from '../protocol/index.ts';

export type ConnectionStatus =
  | { readonly state: 'connecting' }
  | { readonly state: 'joined' }
  /** The link dropped, and the client is trying again by itself. */
  | { readonly state: 'reconnecting'; readonly attempts: number }
  /** The room runs a protocol or a ruleset that this build does not have. */
  | { readonly state: 'outdated' }
  /** For good. `code` is a CloseCode, and `reason` is fit to show. */
  | { readonly state: 'closed'; readonly code: number; readonly reason: string };

/** What a client knows of its room, apart from the world. A change makes a new object. */
export interface RoomView {
  readonly status: ConnectionStatus;
  /** 1 to 4, or 0 for a spectator. */
  readonly seat: number;
  readonly room: Payload<'RoomState'> | null;
  /** Seconds left, while the phase is `countdown`. */
  readonly countdown: number;
  readonly pause: Payload<'PauseStateSync'>;
  /** The latest match, until the next one starts. */
  readonly results: Payload<'MatchResults'> | null;
  /** This pilot's ranks and records in that match. It arrives a moment after `results`. */
  readonly gameOver: Payload<'GameOver'> | null;
  /** The room's latest refusal or announcement. Each is a new object. */
  readonly notice: Payload<'Notice'> | null;
}
