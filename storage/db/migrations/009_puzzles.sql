-- One row, made when the first puzzle is asked for. Each day's rule and deal follow from it and the date.
CREATE TABLE puzzle_secret (
    id BIGINT PRIMARY KEY,
    secret TEXT NOT NULL
);

-- Kept once made, so that a release with other rules or another solver does not change a day's puzzle.
CREATE TABLE daily_puzzles (
    number BIGINT PRIMARY KEY,  -- the date, as in 20260131
    puzzle TEXT NOT NULL,  -- JSON: the rule and the deal
    par INTEGER NOT NULL,
    saved_at BIGINT NOT NULL
);

CREATE TABLE puzzles (
    person BIGINT NOT NULL,
    number BIGINT NOT NULL,  -- that of a daily puzzle, or above them all for practice
    level TEXT NOT NULL,
    par INTEGER NOT NULL,
    version INTEGER NOT NULL,
    puzzle TEXT NOT NULL,  -- JSON; emptied when it is old, as a streak needs only `solved_in`
    solved_in INTEGER,  -- plays
    shared INTEGER NOT NULL,
    saved_at BIGINT NOT NULL,
    PRIMARY KEY (person, number)
);
CREATE INDEX puzzles_by_age ON puzzles (saved_at) WHERE puzzle <> '';

-- A person has one puzzle a day, whatever the server. Its result counts on each server where they have opened a puzzle.
CREATE TABLE puzzle_players (
    guild BIGINT NOT NULL,
    person BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild, person)
);
CREATE INDEX puzzle_players_by_person ON puzzle_players (person);
