// The room's record, as clients are told it.
import type { RoomInfo } from '../api/rooms.ts';
import type { ServerMessageBody } from '../protocol/index.ts';
import type { Results, RoomRecord } from './record.ts';
import { UNPLACED } from './results.ts';
import { hostOf, isPresent } from './seats.ts';

/** Combos are kept in thousandths and sent in tenths. */
const toTenths = (combo: number) => Math.floor(combo / 100);

const inSeatOrder = ({ seats }: RoomRecord) => seats.toSorted((a, b) => a.playerId - b.playerId);

export function roomInfo(record: RoomRecord): RoomInfo {
  const players = inSeatOrder(record).map((seat) => ({
    playerId: seat.playerId,
    pilotId: seat.pilot.id,
    name: seat.pilot.name,
    host: seat === hostOf(record),
  }));
  return { code: record.code, mode: record.options.mode, phase: record.phase, players };
}

export function roomState(record: RoomRecord, spectators: number): ServerMessageBody {
  const seats = inSeatOrder(record).map((seat) => ({
    playerId: seat.playerId,
    pilotId: seat.pilot.id,
    name: seat.pilot.name,
    skin: seat.skin,
    host: seat === hostOf(record),
    ready: seat.ready,
    away: !isPresent(seat),
    bot: seat.pilot.bot,
    pauseVote: seat.pauseVote,
  }));
  const matchId = record.match?.id ?? '';
  return {
    type: 'RoomState',
    payload: { ...record.options, phase: record.phase, matchId, seats, spectators },
  };
}

export function matchResults(results: Results): ServerMessageBody {
  const runs = results.runs.map((run) => ({ ...run, bestCombo: toTenths(run.bestCombo) }));
  return { type: 'MatchResults', payload: { ...results, runs } };
}

/** A pilot's own GameOver, or nothing if they did not fly. */
export function gameOver(results: Results, pilotId: string): ServerMessageBody[] {
  const run = results.runs.find((each) => each.pilotId === pilotId);
  if (!run) return [];
  const standing = results.standings.find((each) => each.pilotId === pilotId) ?? UNPLACED;
  return [
    { type: 'GameOver', payload: { ...run, bestCombo: toTenths(run.bestCombo), ...standing } },
  ];
}
