import { CHAT_HISTORY_LINES } from '../api/text/chat.ts';
import type { OptionValues } from '../game/game.ts';
import type { Message, Payload } from '../protocol/index.ts';
import type { Ranking } from '../protocol/messages.ts';
import { fromPicks } from '../protocol/options.ts';

export type ConnectionStatus =
  | { readonly state: 'connecting' }
  | { readonly state: 'joined' }
  /** The link dropped, and the client is trying again by itself. */
  | { readonly state: 'reconnecting'; readonly attempts: number }
  /** The room runs a protocol or a ruleset that this build does not have. */
  | { readonly state: 'outdated' }
  /** For good. `code` is a CloseCode, and `reason` is fit to show. */
  | { readonly state: 'closed'; readonly code: number; readonly reason: string };

/** A room whose every match has one seed: a challenge's, or that of a match to beat. */
export interface ChallengeView {
  /** Both are empty if the seed is no challenge's. */
  readonly id: string;
  readonly name: string;
  /** The id of the match to beat, or empty. */
  readonly beat: string;
  /** Seconds since the epoch. Null if it has no end. */
  readonly closesAt: number | null;
  /** Null if there is no limit. */
  readonly attempts: number | null;
  /** This pilot's. Null if there is no limit, or the room has yet to find out. */
  readonly attemptsLeft: number | null;
  /** Of this pilot's run in the running match, or else of their next. */
  readonly ranking: Ranking;
  /** How often a ranked match may stand still, and for how long in all. */
  readonly pauses: number;
  readonly pauseSeconds: number;
  /** Null unless a ranked match is running, since no other has a limit. */
  readonly pausesLeft: number | null;
  /** Not counting a pause that is under way. */
  readonly pauseMsLeft: number;
  /** When the pause that is under way runs out, on the clock of the client's ports. */
  readonly pauseEndsAt: number | null;
}

/** What a client knows of its room, apart from the world. A change makes a new object. */
export interface RoomView {
  readonly status: ConnectionStatus;
  /** From 1, or 0 for a spectator. */
  readonly seat: number;
  readonly room: Payload<'RoomState'> | null;
  /** More about the room. Null from a server that is older than this client. */
  readonly details: Payload<'RoomDetails'> | null;
  /** The values of the mode's options. Empty if it has none. */
  readonly options: OptionValues;
  /** Null in an ordinary room. */
  readonly challenge: ChallengeView | null;
  /** When the room will start a match by itself, on the clock of the client's ports. */
  readonly startsAt: number | null;
  /** Seconds left, while the phase is `countdown`. */
  readonly countdown: number;
  readonly pause: Payload<'PauseStateSync'>;
  /** The latest match, until the next one starts. */
  readonly results: Payload<'MatchResults'> | null;
  /** More about that match. Null if it had no options, and ended in the usual way. */
  readonly resultDetails:
    | (Omit<Payload<'ResultDetails'>, 'picks'> & { readonly options: OptionValues })
    | null;
  /** What else the game has to tell of that match. */
  readonly recap: Payload<'MatchRecap'> | null;
  /** This pilot's ranks and records in that match. It arrives a moment after `results`. */
  readonly gameOver: Payload<'GameOver'> | null;
  /** This pilot's place on the challenge's board after that match, or 0. It comes with `gameOver`. */
  readonly challengeRank: number;
  /** The room's latest refusal or announcement. Each is a new object. */
  readonly notice: Payload<'Notice'> | null;
  /** The operator's latest notice to every room. Nobody else can send one. */
  readonly announcement: Payload<'Announcement'> | null;
  /** The latest lines, oldest first. */
  readonly chat: readonly Payload<'ChatLine'>[];
  /** The latest one-tap call. Each is a new object. */
  readonly signal: Payload<'Ping'> | null;
}

const NO_PAUSE = { paused: false, votes: 0, voters: 0 };
const NO_RESULTS = {
  results: null,
  resultDetails: null,
  recap: null,
  gameOver: null,
  challengeRank: 0,
};

export const FIRST_VIEW: RoomView = {
  status: { state: 'connecting' },
  seat: 0,
  room: null,
  details: null,
  options: {},
  challenge: null,
  startsAt: null,
  countdown: 0,
  pause: NO_PAUSE,
  ...NO_RESULTS,
  notice: null,
  announcement: null,
  chat: [],
  signal: null,
};

/** What a message changes in the view, if anything. */
export function viewChange(
  view: RoomView,
  { type, payload, timestamp }: Message,
  now: number,
): Partial<RoomView> | null {
  switch (type) {
    case 'JoinGameAck':
      return { status: { state: 'joined' }, seat: payload.playerId, pause: NO_PAUSE };
    case 'RoomState':
      return payload.matchId
        ? { room: payload, ...NO_RESULTS }
        : { room: payload, pause: NO_PAUSE };
    case 'RoomDetails':
      return {
        details: payload,
        startsAt: payload.startsAt ? now + payload.startsAt - timestamp : null,
      };
    case 'RoomOptions':
      return { options: fromPicks(payload.picks) };
    case 'RoomChallenge': {
      const pauseEndsAt = payload.pauseEndsAt && now + payload.pauseEndsAt - timestamp;
      return { challenge: { ...payload, pauseEndsAt } };
    }
    case 'ChallengeRank':
      return { challengeRank: payload.rank };
    case 'ResultDetails': {
      const { picks, ...details } = payload;
      return { resultDetails: { ...details, options: fromPicks(picks) } };
    }
    case 'MatchRecap':
      return { recap: payload };
    case 'GameStarting':
      return { countdown: payload.seconds };
    case 'PauseStateSync':
      return { pause: payload };
    case 'MatchResults':
      return { results: payload };
    case 'GameOver':
      return { gameOver: payload };
    case 'Notice':
      return { notice: payload };
    case 'ChatLine': {
      // Joining again brings the history again.
      if (payload.id <= (view.chat.at(-1)?.id ?? 0)) return null;
      return { chat: [...view.chat.slice(1 - CHAT_HISTORY_LINES), payload] };
    }
    case 'ChatRemoved':
      return { chat: view.chat.filter(({ id }) => !payload.ids.includes(id)) };
    case 'Announcement':
      return { announcement: payload };
    case 'Ping':
      return { signal: payload };
    default:
      return null;
  }
}
