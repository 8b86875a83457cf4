ALTER TABLE pilots ADD COLUMN skin INTEGER NOT NULL DEFAULT 1;
ALTER TABLE pilots ADD COLUMN recovery_hash TEXT;
CREATE UNIQUE INDEX pilots_by_recovery ON pilots (recovery_hash) WHERE recovery_hash IS NOT NULL;

-- The tokens that a recovery code has given to further devices. A higher id is a newer one.
CREATE TABLE device_tokens (
  id INTEGER PRIMARY KEY,
  token_hash TEXT NOT NULL UNIQUE,
  pilot_id TEXT NOT NULL REFERENCES pilots (id) ON DELETE CASCADE
) STRICT;

CREATE INDEX device_tokens_by_pilot ON device_tokens (pilot_id);

-- A JSON array, by the kind of shot.
ALTER TABLE runs ADD COLUMN weapon_kills TEXT NOT NULL DEFAULT '[]';

CREATE INDEX runs_newest_first ON runs (pilot_id, finished_at DESC, match_id);

-- These find the record that a new run has to beat.
CREATE INDEX runs_by_score ON runs (pilot_id, mode, ranked, score);
CREATE INDEX runs_by_wave ON runs (pilot_id, mode, ranked, wave);

-- Totals over each pilot's runs, so that reading a profile never scans them.
CREATE TABLE careers (
  pilot_id TEXT PRIMARY KEY REFERENCES pilots (id) ON DELETE CASCADE,
  matches INTEGER NOT NULL,
  kills INTEGER NOT NULL,
  deaths INTEGER NOT NULL,
  boss_kills INTEGER NOT NULL,
  seconds_flown INTEGER NOT NULL,
  total_score INTEGER NOT NULL,
  best_score INTEGER NOT NULL,
  best_wave INTEGER NOT NULL,
  weapon_kills TEXT NOT NULL,
  -- The match that last added to the totals, and so earned what they have reached.
  last_match_id TEXT NOT NULL
) STRICT, WITHOUT ROWID;

INSERT INTO careers
  SELECT pilot_id, count(*), sum(kills), sum(deaths), sum(boss_kills), sum(duration), sum(score),
    max(score), max(wave), '[]', ''
  FROM runs GROUP BY pilot_id;

-- Each achievement by its wire value, with the match that first earned it.
CREATE TABLE achievements (
  pilot_id TEXT NOT NULL REFERENCES pilots (id) ON DELETE CASCADE,
  achievement INTEGER NOT NULL,
  match_id TEXT NOT NULL,
  PRIMARY KEY (pilot_id, achievement)
) STRICT, WITHOUT ROWID;
