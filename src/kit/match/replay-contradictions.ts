// A rerun vouches for the seed, the keys and the scores. This checks the rest of a replay's details
// against them, and against what a room can write.
import { isWingmanId, wingmanId } from '../api/wingmen.ts';
import type { Game } from '../game/game.ts';
import { readJournal } from './journal.ts';
import type { Replay } from './replay-details.ts';

/** Wide enough for any clock that a server could have. */
const EARLIEST_END = Date.UTC(2020, 0);
const LATEST_END = Date.UTC(2200, 0);

const MATCH_ID = /^[A-Z\d]{12}$/;
const PILOT_ID = /^[A-Z\d]{8}$/;

function* inLabels({ matchId, mode, setup, finishedAt }: Replay) {
  if (!MATCH_ID.test(matchId)) yield `${matchId} is no match id`;
  // A ruleset is named after its mode, as in MODE-1, unless the mode is that one version.
  if (mode !== setup.ruleset.replace(/-\d+$/, '') && mode !== setup.ruleset.toLowerCase()) {
    yield `it is labelled ${mode}, but was played under the rules of ${setup.ruleset}`;
  }
  if (finishedAt < EARLIEST_END || finishedAt > LATEST_END) yield 'its date is impossible';
}

function* inCrew({ crew }: Replay) {
  for (const { pilotId, bot } of crew) {
    const times = crew.filter((each) => each.pilotId === pilotId).length;
    if (times > 1) yield `it lists ${pilotId} ${times} times`;
    if (!PILOT_ID.test(pilotId)) yield `${pilotId} is no pilot id`;
    if (isWingmanId(pilotId) && !bot) yield `it lists the wingman ${pilotId} as a person`;
  }
}

function* inJournal(game: Game, { crew, journal }: Replay) {
  for (const entry of readJournal(game, journal)) {
    for (const command of entry) {
      if (command.type !== 'join') continue;
      const pilotId = crew[command.run]?.pilotId ?? '';
      if (isWingmanId(pilotId) && pilotId !== wingmanId(command.seat)) {
        yield `the wingman ${pilotId} plays in another's seat`;
      }
    }
  }
}

/** Each as a clause about the replay. None for a file that a room wrote. */
export const contradictionsIn = (game: Game, replay: Replay): string[] => [
  ...new Set([...inLabels(replay), ...inCrew(replay), ...inJournal(game, replay)]),
];
