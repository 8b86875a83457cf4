-- These three mean something only while `banned` is set. A ban from before them has no time.
ALTER TABLE pilots ADD COLUMN ban_reason TEXT NOT NULL DEFAULT '';
ALTER TABLE pilots ADD COLUMN banned_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pilots ADD COLUMN ban_until INTEGER;
ALTER TABLE pilots ADD COLUMN name_locked INTEGER NOT NULL DEFAULT 0;

CREATE INDEX bans_by_age ON pilots (banned_at, id) WHERE banned;
CREATE INDEX bans_by_end ON pilots (ban_until) WHERE ban_until IS NOT NULL;

-- One row for each thing that was reported. With no foreign key, it outlives its pilot.
CREATE TABLE reports (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  pilot_id TEXT NOT NULL,
  kind TEXT NOT NULL,
  -- Which name, line, message or match it is.
  subject TEXT NOT NULL,
  name TEXT NOT NULL,
  evidence TEXT NOT NULL,
  -- When it was last reported.
  reported_at INTEGER NOT NULL,
  -- Null while it is open.
  outcome TEXT,
  UNIQUE (pilot_id, kind, subject)
) STRICT;

CREATE INDEX reports_by_age ON reports (reported_at);
CREATE INDEX open_reports ON reports (id, reported_at) WHERE outcome IS NULL;
CREATE INDEX reported_runs ON reports (subject) WHERE kind = 'run' AND outcome IS NULL;

CREATE TABLE reporters (
  report_id INTEGER NOT NULL REFERENCES reports (id) ON DELETE CASCADE,
  pilot_id TEXT REFERENCES pilots (id) ON DELETE SET NULL,
  -- A salted hash, for the limit on one address.
  address TEXT NOT NULL,
  note TEXT NOT NULL,
  at INTEGER NOT NULL,
  UNIQUE (report_id, pilot_id)
) STRICT;

CREATE INDEX reporters_by_pilot ON reporters (pilot_id, at);
CREATE INDEX reporters_by_address ON reporters (address, at);

-- What the operator has added to the filter. `folded` is the word as it is compared.
CREATE TABLE filtered_words (
  folded TEXT PRIMARY KEY,
  word TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE admin_log (
  id INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  action TEXT NOT NULL,
  -- A JSON object.
  details TEXT NOT NULL
) STRICT;
