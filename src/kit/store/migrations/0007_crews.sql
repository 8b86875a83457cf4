-- Only in a cooperative mode: whether the match was won, and once it has ended, the id of its crew.
ALTER TABLE runs ADD COLUMN won INTEGER;
ALTER TABLE runs ADD COLUMN crew TEXT;

CREATE INDEX runs_of_crew ON runs (crew) WHERE crew IS NOT NULL;
CREATE INDEX crews_of_pilot ON runs (pilot_id, crew) WHERE crew IS NOT NULL;

-- A crew's id is its pilots' ids, sorted, as JSON. Their names are copied here, so that an entry
-- costs one row to name however many flew.
CREATE TABLE crews (id TEXT PRIMARY KEY, members TEXT NOT NULL DEFAULT '[]') STRICT, WITHOUT ROWID;

CREATE VIEW rosters AS
  SELECT crews.id, (
    SELECT json_group_array(json_object('pilotId', pilots.id, 'name', name))
    FROM json_each(crews.id) CROSS JOIN pilots ON pilots.id = value WHERE NOT banned) AS members
  FROM crews;

CREATE TRIGGER crew_added AFTER INSERT ON crews
BEGIN UPDATE crews SET members = (SELECT members FROM rosters WHERE id = new.id) WHERE id = new.id; END;

CREATE TRIGGER member_changed AFTER UPDATE OF name, banned ON pilots
WHEN old.name != new.name OR old.banned != new.banned
BEGIN UPDATE crews SET members = (SELECT members FROM rosters WHERE rosters.id = crews.id)
  WHERE id IN (SELECT crew FROM runs WHERE pilot_id = new.id AND crew IS NOT NULL); END;

-- As bests, but with each crew's best run. The figures are those of the member in pilot_id.
-- bests still has each member's best, which leads from a pilot to their highest entry here.
CREATE TABLE crew_bests (
  pilot_id TEXT NOT NULL,
  mode TEXT NOT NULL,
  period TEXT NOT NULL,
  team INTEGER NOT NULL,
  minus_score INTEGER NOT NULL,
  finished_at INTEGER NOT NULL,
  match_id TEXT NOT NULL,
  tick INTEGER NOT NULL,
  wave INTEGER NOT NULL,
  kills INTEGER NOT NULL,
  duration INTEGER NOT NULL,
  players INTEGER NOT NULL,
  crew TEXT NOT NULL,
  won INTEGER NOT NULL,
  PRIMARY KEY (period, mode, team, minus_score, finished_at, crew)
) STRICT, WITHOUT ROWID;

CREATE UNIQUE INDEX bests_of_crew ON crew_bests (crew, mode, period, team);
