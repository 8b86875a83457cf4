// Works out a pilot's entries afresh, after a removal, a ban or its end. Each argument is SQL too.
import { dropLoneCrews, redrawCrews } from './crews.ts';
import { challengesOf, keepTopReplays, releaseOtherReplays } from './kept-replays.ts';
import { IS_KEPT } from './past-boards.ts';

/** A board takes one row of a pilot, and their best is offered first. */
export const redrawBests = (pilotIds: string) => [
  `DELETE FROM bests WHERE pilot_id IN (${pilotIds})`,
  `INSERT OR IGNORE INTO bests SELECT * FROM placings WHERE pilot_id IN (${pilotIds}) AND ${IS_KEPT}
   ORDER BY minus_score, finished_at, match_id`,
];

/** It releases no replay, so that a challenge's winner still has theirs when a ban is lifted. */
export const redrawBoards = (pilotId: string) => [
  ...redrawBests(pilotId),
  ...redrawCrews(pilotId),
  keepTopReplays(challengesOf(pilotId)),
];

/** Runs before a pilot is deleted. As under a ban, their crews keep their entries without that name. */
export const leaveBoards = (pilotId: string) => [
  `UPDATE pilots SET banned = 1 WHERE id = ${pilotId}`,
  ...redrawBoards(pilotId),
  releaseOtherReplays(challengesOf(pilotId)),
  dropLoneCrews(pilotId),
];
