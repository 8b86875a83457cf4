// A room that wakes under other code than it last ran: a deploy, a rollback, or a save under `dev`.
import { defaultMode, hasMode, versionFor } from '../../game/game.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import { CloseCode } from '../../protocol/index.ts';
import { type RoomContext, send } from '../context.ts';
import { JournalStore } from '../match/journal-store.ts';
import { MatchRunner } from '../match/match-runner.ts';
import { scoresOf } from '../match/reports.ts';
import type { Connection } from '../sockets/connection.ts';
import type { MatchRecord, RoomRecord } from '../state/record.ts';

export const isRevised = ({ game, record }: RoomContext): boolean =>
  record.revision !== game.revision;

/** The revision covers every version, since they are deployed as one. */
export function versionPlayed(deployed: HostedGame, { options }: RoomRecord): HostedGame {
  const version = (options.pinned && versionFor(deployed, options.pinned.ruleset)) ?? deployed;
  const { revision, dev } = deployed;
  return version === deployed ? deployed : { ...version, revision, dev };
}

/** A match that was under way keeps its mode, so that its scores reach their own board. */
export function leaveLostMode({ game, record }: RoomContext): void {
  if (hasMode(game, record.options.mode)) return;
  if (record.match) record.match.mode ??= record.options.mode;
  record.options.mode = defaultMode(game);
}

/**
 * Plays a stored match under the version with its id. Gives null unless that leads to the world and
 * the scores that were saved. Another revision's checkpoint is not used, so this vouches for every tick.
 */
export function rerunMatch({ game, ports }: RoomContext, match: MatchRecord): MatchRunner | null {
  const version = versionFor(game, match.setup.ruleset);
  if (!version) return null;
  const saved = new JournalStore(version, ports.storage).lastScores();
  try {
    const runner = new MatchRunner(version, match.setup, ports.storage, (world) =>
      scoresOf(version, match, world),
    );
    const { hash, runs } = scoresOf(version, match, runner.world);
    const sameScores = saved.runs.every(({ pilotId, score }) =>
      runs.some((run) => run.pilotId === pilotId && run.score === score),
    );
    return runner.fault === null && hash === saved.hash && sameScores ? runner : null;
  } catch {
    return null;
  }
}

/** Only a client that asks for details is told, and it reloads if it holds another. */
export function sendRevision(room: RoomContext, listeners: readonly Connection[]): void {
  const { revision, seats, tickRate, inputBits } = room.game;
  if (!revision) return;
  const asking = listeners.filter(({ wantsDetails }) => wantsDetails);
  send(room, asking, { type: 'RoomRevision', payload: { revision, seats, tickRate, inputBits } });
}

/** Fits the room to the game, once any match that cannot go on has been ended. */
export function adoptRules(room: RoomContext): void {
  const { game, record, connections } = room;
  for (const { pilot } of record.seats.filter(({ playerId }) => playerId > game.seats)) {
    connections.ofPilot(pilot.id)?.close(CloseCode.tryLater, 'The game has fewer seats now');
  }
  record.seats = record.seats.filter(({ playerId }) => playerId <= game.seats);
  record.wingmen = game.bot ? Math.min(record.wingmen, game.seats - 1) : 0;
  record.revision = game.revision;
  sendRevision(room, connections.joined());
}

/** Between matches: a challenge that nobody had started may have been given another version's rules. */
export function followPinnedVersion(room: RoomContext): void {
  const version = versionPlayed(room.deployed, room.record);
  if (version.modes === room.game.modes) return;
  room.game = version;
  room.connections.restart(version.buttons, 'The challenge has other rules now');
  adoptRules(room);
}
