-- What the round does to this seat's tally and rating: 0 nothing, 1 the usual, 2 a loss from which nobody gains.
ALTER TABLE seats ADD COLUMN counts INTEGER NOT NULL DEFAULT 1;
-- The number by which its table knows the seat's player, once that person has been forgotten.
ALTER TABLE seats ADD COLUMN stranger INTEGER NOT NULL DEFAULT 0;

-- What the table's players were last notified of, so that a restart does not send it again.
ALTER TABLE tables ADD COLUMN notice TEXT NOT NULL DEFAULT '';
