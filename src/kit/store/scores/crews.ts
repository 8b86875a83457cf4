// Keeps the boards of cooperative modes, which have one entry for each crew.
import { PROGRESS, TOTALS } from './figure-columns.ts';
import { IS_KEPT } from './past-boards.ts';

/** SQL that offers some runs to the boards. The best comes first, by the member who played longest. */
const offer = (runs: string) => `
  INSERT INTO crew_bests
  SELECT placings.*, crew, won FROM runs AS member CROSS JOIN placings USING (pilot_id, match_id)
  WHERE crew IS NOT NULL AND ${runs}
  ORDER BY minus_score, placings.finished_at, placings.match_id, placings.duration DESC, placings.pilot_id`;

const ORDER = ['minus_score', 'finished_at', 'match_id'];
const ENTRY = [...ORDER, 'pilot_id', 'tick', PROGRESS, TOTALS[0], 'duration', 'players', 'won'];
const offered = (columns: string[]) => columns.map((column) => `excluded.${column}`);

/** Enters the crew of the report in ?1, whose runs have been stored. */
export const RAISE_CREW = [
  `INSERT OR IGNORE INTO crews (id)
   SELECT crew FROM runs WHERE match_id = ?1 ->> 'matchId' AND ranked AND crew IS NOT NULL`,
  `${offer(`member.match_id = ?1 ->> 'matchId'`)}
   ON CONFLICT (crew, mode, period, team) DO UPDATE SET (${ENTRY}) = (${offered(ENTRY)})
   WHERE (${offered(ORDER)}) < (${ORDER})`,
];

const crewsOf = (pilotId: string) =>
  `SELECT crew FROM runs WHERE pilot_id = ${pilotId} AND crew IS NOT NULL`;

/** Works out afresh the entries of every crew that a pilot was in. The argument is SQL too. */
export const redrawCrews = (pilotId: string) => [
  `DELETE FROM crew_bests WHERE crew IN (${crewsOf(pilotId)})`,
  `${offer(`crew IN (${crewsOf(pilotId)}) AND ${IS_KEPT}`)} ON CONFLICT DO NOTHING`,
];

/** Deletes the crews of which a pilot is the last member. */
export const dropLoneCrews = (pilotId: string) => `
  DELETE FROM crews WHERE id IN (${crewsOf(pilotId)})
  AND NOT EXISTS (SELECT 1 FROM runs WHERE crew = crews.id AND pilot_id != ${pilotId})`;

/** The rest of the crew, if the pilot in ?1 was in that of the match in ?2. */
export const CREWMATES = `
  SELECT value AS id FROM runs CROSS JOIN json_each(crew)
  WHERE pilot_id = ?1 AND match_id = ?2 AND value != ?1 AND ?1 IN (SELECT value FROM json_each(crew))`;
