-- The rooms in which a pilot may still have a socket, so that a change to the pilot reaches them.
CREATE TABLE room_visits (
  pilot_id TEXT NOT NULL REFERENCES pilots (id) ON DELETE CASCADE,
  room_code TEXT NOT NULL,
  seen_at INTEGER NOT NULL,
  PRIMARY KEY (pilot_id, room_code)
) STRICT, WITHOUT ROWID;

CREATE INDEX room_visits_by_age ON room_visits (seen_at);
