-- 0 if the round leaves this seat's tally and rating as they are. The seat is still an opponent of the others.
ALTER TABLE seats ADD COLUMN counts INTEGER NOT NULL DEFAULT 1;
-- The number by which its table knows the seat's player, once that person has been forgotten.
ALTER TABLE seats ADD COLUMN stranger INTEGER NOT NULL DEFAULT 0;
