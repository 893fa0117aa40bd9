-- Each person's points in each month. They outlive the rounds, as the ratings do.
CREATE TABLE months (
    venue BIGINT NOT NULL,
    game TEXT NOT NULL,  -- or 'daily' for the daily rule
    month INTEGER NOT NULL,  -- 12 * year + month - 1, or 0 for all time in the daily rule
    player BIGINT NOT NULL,
    points INTEGER NOT NULL,
    wins INTEGER NOT NULL,  -- rounds, or days of the daily rule
    match_wins INTEGER NOT NULL,
    PRIMARY KEY (venue, game, month, player)
);
CREATE INDEX months_by_rank ON months (venue, game, month, points, wins);
CREATE INDEX months_by_player ON months (player);

-- The points that a person has had from each opponent. A row goes soon after its month has ended.
CREATE TABLE month_opponents (
    player BIGINT NOT NULL,
    venue BIGINT NOT NULL,
    game TEXT NOT NULL,
    month INTEGER NOT NULL,
    opponent TEXT NOT NULL,  -- a keyed hash, so that being forgotten does not lift the limit
    points INTEGER NOT NULL,
    PRIMARY KEY (player, venue, game, month, opponent)
);
CREATE INDEX month_opponents_by_venue ON month_opponents (venue, month);

-- Everyone's place in a match that has ended. A row goes when it is booked.
CREATE TABLE match_places (
    venue BIGINT NOT NULL,
    table_id BIGINT NOT NULL,
    round INTEGER NOT NULL,  -- the match's last
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    ended_at BIGINT NOT NULL,
    place INTEGER NOT NULL,
    won INTEGER NOT NULL,
    counts INTEGER NOT NULL,  -- as in `seats`
    PRIMARY KEY (venue, table_id, round, player)
);

ALTER TABLE ratings ADD COLUMN matches INTEGER NOT NULL DEFAULT 0;
ALTER TABLE ratings ADD COLUMN match_wins INTEGER NOT NULL DEFAULT 0;

ALTER TABLE puzzle_entries ADD COLUMN booked INTEGER NOT NULL DEFAULT 0;  -- 1 once it can give no more points
CREATE INDEX unbooked_entries ON puzzle_entries (venue, booked, number, person) WHERE booked = 0;
