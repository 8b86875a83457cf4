// The room's record, as clients are told it.

import type { RoomInfo, RoomListing } from '../api/rooms.ts';
import { type OptionValues, rulesetFor } from '../game/game.ts';
import type { HostedGame } from '../game/hosted-game.ts';
import { withOptions } from '../game/options.ts';
import type { ServerMessageBody } from '../protocol/index.ts';
import { MAX_NAMED_SPECTATORS } from '../protocol/messages.ts';
import { toPicks } from '../protocol/options.ts';
import { hasWon } from './match/crew.ts';
import { playersNeeded } from './match/quorum.ts';
import { wingmenOf } from './match/wingmen.ts';
import type { Connection } from './sockets/connection.ts';
import type { Participant, Results } from './state/record.ts';
import { UNPLACED } from './state/results.ts';
import { countFreeSeats, hostOf, isPresent, isShutOut, type Seating } from './state/seats.ts';

const inSeatOrder = <T extends { playerId: number }>(seats: T[]) =>
  seats.toSorted((a, b) => a.playerId - b.playerId);

/** Those of the running match, or else of the next. */
export function pickedOptions({ game, record }: Seating): { options?: OptionValues } {
  const { mode, picks, pinned } = record.options;
  const options = record.match?.setup.options ?? pinned?.options;
  if (options) return { options };
  return pinned ? {} : withOptions(game, mode, picks);
}

/** The next match's. A pinned one that the game has lost is never played, so it is not announced. */
export function nextRuleset({ game, record }: Seating): string {
  const { mode, pinned } = record.options;
  return pinned && game.hasRuleset(pinned.ruleset) ? pinned.ruleset : rulesetFor(game, mode);
}

function seedSource({ record }: Seating): Pick<RoomInfo, 'challenge' | 'beat'> {
  const { challenge, beat } = record.options.pinned ?? {};
  return {
    ...(challenge && { challenge: { id: challenge.id, name: challenge.name } }),
    ...(beat && { beat }),
  };
}

export function roomInfo(room: Seating): RoomInfo {
  const { game, record } = room;
  const players = inSeatOrder(record.seats).map((seat) => ({
    playerId: seat.playerId,
    pilotId: seat.pilot.id,
    name: seat.pilot.name,
    host: seat === hostOf(record),
  }));
  const { code, phase, options } = record;
  const { minPlayers = 1 } = game;
  const minimum = minPlayers > 1 && {
    minPlayers,
    playersNeeded: record.match ? 0 : playersNeeded(room),
  };
  const { name, mode } = options;
  return {
    code,
    name,
    public: options.public,
    mode,
    ...pickedOptions(room),
    ...seedSource(room),
    ...minimum,
    phase,
    players,
  };
}

/** Null for a room that strangers should not be sent to. */
export function roomListing(room: Seating): RoomListing | null {
  const { code, phase, seats, holds, options } = room.record;
  if (!options.public || (!seats.some(isPresent) && holds.length === 0)) return null;
  const { name, mode, speedPercent } = options;
  const freeSeats = isShutOut(room.record, '') ? 0 : countFreeSeats(room);
  return {
    code,
    name,
    mode,
    ...pickedOptions(room),
    ...seedSource(room),
    phase,
    speedPercent,
    players: seats.length,
    freeSeats,
  };
}

const identity = ({ playerId, pilot, skin }: Participant) => ({
  playerId,
  pilotId: pilot.id,
  name: pilot.name,
  skin,
  bot: pilot.bot,
});

const WINGMAN = { wingman: true, host: false, ready: true, away: false, pauseVote: false };

/** The latest to arrive, since a host who looks for someone to kick has dealt with the others. */
const galleryOf = (spectators: readonly Connection[]) =>
  spectators
    .toSorted((a, b) => a.openedAt - b.openedAt)
    .slice(-MAX_NAMED_SPECTATORS)
    .flatMap(({ pilot }) => (pilot ? [{ pilotId: pilot.id, name: pilot.name }] : []));

export function roomState(room: Seating, spectators: readonly Connection[]): ServerMessageBody {
  const { record } = room;
  const { options, phase, wingmen } = record;
  const pilots = record.seats.map((seat) => ({
    ...identity(seat),
    wingman: false,
    host: seat === hostOf(record),
    ready: seat.ready,
    away: !isPresent(seat),
    pauseVote: seat.pauseVote,
  }));
  const bots = wingmenOf(room).map((participant) => ({ ...identity(participant), ...WINGMAN }));
  const seats = inSeatOrder([...pilots, ...bots]);
  const matchId = record.match?.id ?? '';
  const watching = { spectators: spectators.length, gallery: galleryOf(spectators) };
  return {
    type: 'RoomState',
    payload: { ...options, phase, matchId, seats, wingmen, ...watching },
  };
}

/** Nothing in a mode with no options. */
export function roomOptions(room: Seating): ServerMessageBody[] {
  const { options } = pickedOptions(room);
  return options ? [{ type: 'RoomOptions', payload: { picks: toPicks(options) } }] : [];
}

/** MatchResults, after ResultDetails and MatchRecap if those have anything to add. */
export function matchResults(game: HostedGame, results: Results): ServerMessageBody[] {
  const runs = results.runs.map((run) => ({ ...run, ...game.sentFigures?.(run) }));
  const message: ServerMessageBody = { type: 'MatchResults', payload: { ...results, runs } };
  const { recap, hasReplay } = results;
  const pilotsWho = (are: 'unfinished' | 'guest') =>
    results.runs.filter((run) => run[are]).map((run) => run.pilotId);
  const lists = {
    picks: toPicks(results.options),
    unfinished: pilotsWho('unfinished'),
    guests: pilotsWho('guest'),
  };
  const won = hasWon(game, results);
  const messages: ServerMessageBody[] = [];
  if (won || !hasReplay || Object.values(lists).some((list) => list.length > 0))
    messages.push({ type: 'ResultDetails', payload: { ...lists, won, hasReplay } });
  if (recap) messages.push({ type: 'MatchRecap', payload: recap });
  return [...messages, message];
}

/** A pilot's own GameOver, or nothing if they did not fly. */
export function gameOver(
  game: HostedGame,
  results: Results,
  listener: Connection,
): ServerMessageBody[] {
  const pilotId = listener.pilot?.id;
  const run = results.runs.find((each) => each.pilotId === pilotId);
  if (!run) return [];
  const standing = results.standings.find((each) => each.pilotId === pilotId);
  const payload = { ...run, ...game.sentFigures?.(run), ...(standing ?? UNPLACED) };
  const rank = standing?.challengeRank;
  const placed: ServerMessageBody[] = [];
  if (rank && listener.wantsDetails) placed.push({ type: 'ChallengeRank', payload: { rank } });
  else if (rank)
    placed.push({ type: 'Notice', payload: { text: `You are number ${rank} in this challenge` } });
  return [...placed, { type: 'GameOver', payload }];
}
