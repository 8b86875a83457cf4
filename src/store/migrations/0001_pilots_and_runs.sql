-- Times are milliseconds since the epoch.

CREATE TABLE pilots (
  id TEXT PRIMARY KEY,
  token_hash TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  bot INTEGER NOT NULL,
  created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- One row for each match and pilot, as it stood at the latest tick reported.
CREATE TABLE runs (
  pilot_id TEXT NOT NULL REFERENCES pilots (id) ON DELETE CASCADE,
  match_id TEXT NOT NULL,
  tick INTEGER NOT NULL,
  mode TEXT NOT NULL,
  ruleset TEXT NOT NULL,
  speed_percent INTEGER NOT NULL,
  finished_at INTEGER NOT NULL,
  week TEXT NOT NULL,
  month TEXT NOT NULL,
  score INTEGER NOT NULL,
  wave INTEGER NOT NULL,
  kills INTEGER NOT NULL,
  deaths INTEGER NOT NULL,
  boss_kills INTEGER NOT NULL,
  best_combo INTEGER NOT NULL,
  duration INTEGER NOT NULL,
  players INTEGER NOT NULL,
  ranked INTEGER NOT NULL,
  -- The run's standing as JSON, kept so that a repeated report gets the same answer.
  standing TEXT,
  PRIMARY KEY (pilot_id, match_id)
) STRICT, WITHOUT ROWID;

-- Each pilot's best run on each board, so that reading a board never scans runs.
-- A board is a mode, a period and a team size, where 0 is any.
CREATE TABLE bests (
  pilot_id TEXT NOT NULL REFERENCES pilots (id) ON DELETE CASCADE,
  mode TEXT NOT NULL,
  period TEXT NOT NULL,
  team INTEGER NOT NULL,
  -- Negated so that the whole order ascends, and "ahead of me" is one range of the index.
  minus_score INTEGER NOT NULL,
  finished_at INTEGER NOT NULL,
  match_id TEXT NOT NULL,
  tick INTEGER NOT NULL,
  PRIMARY KEY (pilot_id, mode, period, team)
) STRICT, WITHOUT ROWID;

CREATE INDEX bests_in_order
  ON bests (mode, period, team, minus_score, finished_at, pilot_id, match_id);

-- Every ranked run on each of its six boards, with the columns of bests.
CREATE VIEW placings AS
  SELECT
    pilot_id,
    mode,
    iif(periods.value = 'week', week, iif(periods.value = 'month', month, 'all')) AS period,
    players * sized.value AS team,
    -score AS minus_score,
    finished_at,
    match_id,
    tick
  FROM runs
  CROSS JOIN json_each('["all", "week", "month"]') AS periods
  CROSS JOIN json_each('[0, 1]') AS sized
  WHERE ranked;
