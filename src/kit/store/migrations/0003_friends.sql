-- A friendship is two rows, one for each pilot. The marks are the sent_at of the friend's last
-- message that this pilot has been handed, and has read.
CREATE TABLE friends (
  pilot_id TEXT NOT NULL REFERENCES pilots (id) ON DELETE CASCADE,
  friend_id TEXT NOT NULL,
  delivered_to INTEGER NOT NULL DEFAULT 0,
  read_to INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (pilot_id, friend_id),
  -- Neither row can be without the other.
  FOREIGN KEY (friend_id, pilot_id) REFERENCES friends (pilot_id, friend_id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- A request to someone who has blocked its sender is kept like any other, and never shown to them.
CREATE TABLE friend_requests (
  sender TEXT NOT NULL REFERENCES pilots (id) ON DELETE CASCADE,
  recipient TEXT NOT NULL REFERENCES pilots (id) ON DELETE CASCADE,
  PRIMARY KEY (sender, recipient)
) STRICT, WITHOUT ROWID;

CREATE INDEX friend_requests_by_recipient ON friend_requests (recipient);

CREATE TABLE blocks (
  pilot_id TEXT NOT NULL REFERENCES pilots (id) ON DELETE CASCADE,
  blocked_id TEXT NOT NULL REFERENCES pilots (id) ON DELETE CASCADE,
  PRIMARY KEY (pilot_id, blocked_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

CREATE VIEW shown_requests AS
  SELECT sender, recipient FROM friend_requests
  WHERE NOT EXISTS (SELECT 1 FROM blocks WHERE pilot_id = recipient AND blocked_id = sender);

CREATE TABLE private_messages (
  recipient TEXT NOT NULL,
  sender TEXT NOT NULL,
  sent_at INTEGER NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (recipient, sender, sent_at),
  FOREIGN KEY (recipient, sender) REFERENCES friends (pilot_id, friend_id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- What each online pilot's object last said. It spares waking the objects of the others.
CREATE TABLE online (
  pilot_id TEXT PRIMARY KEY REFERENCES pilots (id) ON DELETE CASCADE,
  presence TEXT NOT NULL,
  room_code TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TRIGGER friendship_ends_request AFTER INSERT ON friends
BEGIN DELETE FROM friend_requests WHERE sender = new.pilot_id AND recipient = new.friend_id; END;

CREATE TRIGGER block_ends_friendship AFTER INSERT ON blocks
BEGIN DELETE FROM friends WHERE pilot_id = new.pilot_id AND friend_id = new.blocked_id; END;

CREATE TRIGGER block_ends_requests AFTER INSERT ON blocks
BEGIN DELETE FROM friend_requests
  WHERE (sender = new.pilot_id AND recipient = new.blocked_id)
    OR (sender = new.blocked_id AND recipient = new.pilot_id); END;

-- Shown now, it could take its recipient past their limit. To its sender this is a rejection.
CREATE TRIGGER unblock_drops_request AFTER DELETE ON blocks
BEGIN DELETE FROM friend_requests WHERE sender = old.blocked_id AND recipient = old.pilot_id; END;
