-- An operator's challenges, and each daily that somebody has flown. The window is in seconds.
CREATE TABLE challenges (
  id TEXT PRIMARY KEY,
  daily INTEGER NOT NULL,
  name TEXT NOT NULL,
  mode TEXT NOT NULL,
  opens_at INTEGER NOT NULL,
  closes_at INTEGER,
  -- JSON, with a value for each of the mode's options.
  options TEXT,
  attempts INTEGER,
  -- What its runs have in their mode column. It starts with '#', and is never used twice.
  board TEXT NOT NULL UNIQUE,
  ruleset TEXT NOT NULL,
  seed INTEGER NOT NULL,
  cooperative INTEGER NOT NULL,
  started INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

CREATE INDEX challenges_by_close ON challenges (closes_at, id);

-- The starts of challenges that limit them.
CREATE TABLE attempts (
  pilot_id TEXT NOT NULL REFERENCES pilots (id) ON DELETE CASCADE,
  board TEXT NOT NULL,
  match_id TEXT NOT NULL,
  PRIMARY KEY (pilot_id, board, match_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX attempts_of_board ON attempts (board);

-- Whether it is a challenge's match in which nobody is ranked.
ALTER TABLE matches ADD COLUMN practice INTEGER NOT NULL DEFAULT 0;

-- Each unbroken stretch of dailies that a pilot flew, in days since the epoch.
CREATE TABLE streaks (
  pilot_id TEXT NOT NULL REFERENCES pilots (id) ON DELETE CASCADE,
  last_day INTEGER NOT NULL,
  first_day INTEGER NOT NULL,
  PRIMARY KEY (pilot_id, last_day)
) STRICT, WITHOUT ROWID;

-- The replays at the top of challenges' boards. Each has KEPT_OFFSET, of kept-replays.ts, added to
-- its finished_at for as long as it is here.
CREATE TABLE kept_replays (match_id TEXT PRIMARY KEY, board TEXT NOT NULL) STRICT, WITHOUT ROWID;

CREATE INDEX kept_replays_of_board ON kept_replays (board);

CREATE TRIGGER replay_kept AFTER INSERT ON kept_replays
BEGIN UPDATE replays SET finished_at = finished_at + 1000000000000000
  WHERE match_id = new.match_id AND finished_at < 1000000000000000; END;

CREATE TRIGGER replay_released AFTER DELETE ON kept_replays
BEGIN UPDATE replays SET finished_at = finished_at - 1000000000000000
  WHERE match_id = old.match_id AND finished_at >= 1000000000000000; END;

-- The weeks and months that have boards. Those that an earlier version cleared are not among them.
CREATE TABLE periods (name TEXT PRIMARY KEY, cut INTEGER NOT NULL DEFAULT 0) STRICT, WITHOUT ROWID;

CREATE INDEX uncut_periods ON periods (name) WHERE NOT cut;

INSERT INTO periods (name) SELECT DISTINCT period FROM bests WHERE period < 'all';

-- A banned pilot has no entries, but may have had the only runs of this week or month.
INSERT OR IGNORE INTO periods (name)
  SELECT value FROM pilots CROSS JOIN runs ON pilot_id = pilots.id
  CROSS JOIN json_each(json_array(week, month))
  WHERE banned AND ranked AND value IN (date('now', '-6 days', 'weekday 1'), strftime('%Y-%m'));

-- The last entry that a past board keeps, if it had as many. It is trimmed once none is behind that.
CREATE TABLE cutoffs (
  period TEXT NOT NULL,
  mode TEXT NOT NULL,
  team INTEGER NOT NULL,
  minus_score INTEGER NOT NULL,
  finished_at INTEGER NOT NULL,
  trimmed INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (period, mode, team)
) STRICT, WITHOUT ROWID;

CREATE INDEX untrimmed_boards ON cutoffs (period) WHERE NOT trimmed;

DROP VIEW placings;

-- As before, but a challenge's run is only on the two boards of the period 'challenge', and only
-- while the challenge exists.
CREATE VIEW placings AS
  SELECT
    pilot_id,
    mode,
    iif(spans.value = 'week', week, iif(spans.value = 'month', month, spans.value)) AS period,
    players * sized.value AS team,
    iif(mode GLOB '<*' OR mode GLOB '#<*', score, -score) AS minus_score,
    finished_at,
    match_id,
    tick,
    wave,
    kills,
    duration,
    players
  FROM runs
  CROSS JOIN json_each(iif(mode GLOB '#*', '["challenge"]', '["all", "week", "month"]')) AS spans
  CROSS JOIN json_each('[0, 1]') AS sized
  WHERE ranked AND NOT EXISTS (
    SELECT 1 FROM pilots INDEXED BY banned_pilots WHERE pilots.id = runs.pilot_id AND banned)
    AND (mode NOT GLOB '#*' OR EXISTS (SELECT 1 FROM challenges WHERE board = runs.mode));
