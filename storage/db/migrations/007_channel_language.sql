ALTER TABLE channels ADD COLUMN language TEXT NOT NULL DEFAULT '';  -- of the channel's last table, if that is known
ALTER TABLE channels ADD COLUMN latest INTEGER NOT NULL DEFAULT 0;  -- 1 for the game that was dealt here last
