-- Of the venue in which the attempt began. Its day and its deadline follow this zone for good.
ALTER TABLE puzzles ADD COLUMN zone TEXT NOT NULL DEFAULT 'UTC';
ALTER TABLE puzzles ADD COLUMN solved_at BIGINT NOT NULL DEFAULT 0;
UPDATE puzzles SET solved_at = saved_at WHERE solved_in IS NOT NULL;
DROP INDEX ranked_puzzles;

-- When the person last opened the daily rule in that venue.
ALTER TABLE puzzle_players ADD COLUMN opened_at BIGINT NOT NULL DEFAULT 0;
UPDATE puzzle_players
SET opened_at = coalesce((SELECT max(saved_at) FROM puzzles WHERE puzzles.person = puzzle_players.person), 0);

-- The venues in which an attempt counts. In earlier releases, those were all in which its player had opened one.
CREATE TABLE puzzle_entries (
    venue BIGINT NOT NULL,
    number BIGINT NOT NULL,
    person BIGINT NOT NULL,
    PRIMARY KEY (venue, number, person)
);
CREATE INDEX puzzle_entries_by_person ON puzzle_entries (person, number);
INSERT INTO puzzle_entries (venue, number, person)
SELECT venue, number, puzzles.person FROM puzzles JOIN puzzle_players ON puzzle_players.person = puzzles.person
WHERE number < 100000000;

-- A venue's time zone, and where and when a server's daily post goes.
CREATE TABLE schedules (
    venue BIGINT PRIMARY KEY,
    zone TEXT NOT NULL,
    hour INTEGER NOT NULL,
    channel BIGINT NOT NULL,  -- 0 while the post is off
    language TEXT NOT NULL,
    changed_at BIGINT NOT NULL,  -- by a manager
    day BIGINT NOT NULL,  -- the last one that is dealt with, as in 20260131; 0 before the first
    month INTEGER NOT NULL,  -- the last one whose winners are dealt with
    due_at BIGINT NOT NULL,
    refused INTEGER NOT NULL  -- 1 if Discord did not take the last post
);

-- Messages and threads that must be made only once. A row is written before Discord is asked.
CREATE TABLE posts (
    venue BIGINT NOT NULL,
    name TEXT NOT NULL,
    begun_at BIGINT NOT NULL,
    made BIGINT,  -- its id, once Discord has answered
    PRIMARY KEY (venue, name)
);
