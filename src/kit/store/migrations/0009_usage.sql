-- What the match took of the platform, as JSON. Null for one from before this was counted.
ALTER TABLE matches ADD COLUMN usage TEXT;

-- The sum of that for each past day with a match. Days are numbered from the epoch, in UTC.
CREATE TABLE usage_days (
  day INTEGER PRIMARY KEY,
  players INTEGER NOT NULL,
  matches INTEGER NOT NULL,
  runs INTEGER NOT NULL,
  seconds INTEGER NOT NULL,
  awake_seconds INTEGER NOT NULL,
  messages INTEGER NOT NULL
) STRICT;
