DROP VIEW placings;

-- As before, but a mode that starts with '<' has its lowest score first, so that one is not negated.
CREATE VIEW placings AS
  SELECT
    pilot_id,
    mode,
    iif(periods.value = 'week', week, iif(periods.value = 'month', month, 'all')) AS period,
    players * sized.value AS team,
    iif(substr(mode, 1, 1) = '<', score, -score) AS minus_score,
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
