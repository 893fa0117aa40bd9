-- Data now belongs to a venue, which is a server or a private chat. A private chat's number is negative.
ALTER TABLE tables RENAME COLUMN guild TO venue;
ALTER TABLE rounds RENAME COLUMN guild TO venue;
ALTER TABLE seats RENAME COLUMN guild TO venue;
ALTER TABLE channels RENAME COLUMN guild TO venue;
ALTER TABLE ratings RENAME COLUMN guild TO venue;
ALTER TABLE presets RENAME COLUMN guild TO venue;
ALTER TABLE default_presets RENAME COLUMN guild TO venue;
ALTER TABLE drafts RENAME COLUMN guild TO venue;
ALTER TABLE departures RENAME COLUMN guild TO venue;
ALTER TABLE authors RENAME COLUMN guild TO venue;
ALTER TABLE puzzle_players RENAME COLUMN guild TO venue;

-- Private chats are many, so deleting one must not read whole tables.
CREATE INDEX rounds_by_venue ON rounds (venue);
CREATE INDEX seats_by_venue ON seats (venue);
CREATE INDEX drafts_by_venue ON drafts (venue);
