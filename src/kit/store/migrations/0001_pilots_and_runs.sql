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

CREATE INDEX runs_of_match ON runs (match_id);

-- Each pilot's best run on each board, in the board's order and with what an entry shows, so that
-- reading a board never touches runs.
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
  wave INTEGER NOT NULL,
  kills INTEGER NOT NULL,
  duration INTEGER NOT NULL,
  players INTEGER NOT NULL,
  PRIMARY KEY (period, mode, team, minus_score, finished_at, pilot_id)
) STRICT, WITHOUT ROWID;

CREATE UNIQUE INDEX bests_of_pilot ON bests (pilot_id, mode, period, team);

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
    tick,
    wave,
    kills,
    duration,
    players
  FROM runs
  CROSS JOIN json_each('["all", "week", "month"]') AS periods
  CROSS JOIN json_each('[0, 1]') AS sized
  WHERE ranked;

-- A match that is running or has lately ended. Its runs outlive this row.
CREATE TABLE matches (
  id TEXT PRIMARY KEY,
  mode TEXT NOT NULL,
  speed_percent INTEGER NOT NULL,
  ended INTEGER NOT NULL,
  -- When it ended, and until then the time of the first report to arrive.
  reported_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX matches_by_age ON matches (ended, reported_at);

CREATE TABLE replays (
  match_id TEXT NOT NULL UNIQUE,
  finished_at INTEGER NOT NULL,
  -- What the file counts for in the budget.
  bytes INTEGER NOT NULL,
  file BLOB NOT NULL
) STRICT;

CREATE INDEX replays_by_age ON replays (finished_at, match_id, bytes);

-- One row: the sum of replays.bytes, so that checking the budget reads no replay.
CREATE TABLE replay_total (bytes INTEGER NOT NULL) STRICT;

INSERT INTO replay_total VALUES (0);

CREATE TRIGGER replay_added AFTER INSERT ON replays
BEGIN UPDATE replay_total SET bytes = bytes + new.bytes; END;

CREATE TRIGGER replay_dropped AFTER DELETE ON replays
BEGIN UPDATE replay_total SET bytes = bytes - old.bytes; END;
