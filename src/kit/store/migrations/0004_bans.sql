-- A banned pilot keeps all that they had, so that lifting the ban gives it back.
ALTER TABLE pilots ADD COLUMN banned INTEGER NOT NULL DEFAULT 0;

-- Runs that the operator took off the boards. A later report of one is stored unranked.
CREATE TABLE removed_scores (
  pilot_id TEXT NOT NULL REFERENCES pilots (id) ON DELETE CASCADE,
  match_id TEXT NOT NULL,
  PRIMARY KEY (pilot_id, match_id)
) STRICT, WITHOUT ROWID;

-- Only those of banned pilots, so that asking about anyone else reads no row.
CREATE INDEX banned_pilots ON pilots (id) WHERE banned;

DROP VIEW placings;

-- As before, without the runs of banned pilots.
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
  WHERE ranked AND NOT EXISTS (
    SELECT 1 FROM pilots INDEXED BY banned_pilots WHERE pilots.id = runs.pilot_id AND banned);
