-- Runs on SQLite and on PostgreSQL. Times are Unix seconds; ids are Discord's, or negative for computer players.
CREATE TABLE schema_version (version INTEGER NOT NULL);
INSERT INTO schema_version VALUES (0);

CREATE TABLE tables (
    id BIGINT PRIMARY KEY,
    guild BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    status TEXT NOT NULL,  -- awake, resting, put-away or closed
    version BIGINT NOT NULL,
    format INTEGER NOT NULL,  -- of the state
    state TEXT NOT NULL,
    message BIGINT,  -- the public one
    saved_at BIGINT NOT NULL
);
CREATE UNIQUE INDEX one_table_per_channel ON tables (channel) WHERE status IN ('awake', 'resting');
CREATE INDEX tables_by_guild ON tables (guild);

CREATE TABLE moves (
    table_id BIGINT NOT NULL,
    version BIGINT NOT NULL,  -- of the table, after the move
    round INTEGER NOT NULL,
    move TEXT NOT NULL,  -- in Mau-Mau, as a recorded round writes it
    events TEXT NOT NULL,
    PRIMARY KEY (table_id, round, version)
);

CREATE TABLE rounds (
    table_id BIGINT NOT NULL,
    round INTEGER NOT NULL,
    guild BIGINT NOT NULL,
    game TEXT NOT NULL,
    opening TEXT NOT NULL,  -- in Mau-Mau, a recorded round without its moves
    dealt_at BIGINT NOT NULL,
    PRIMARY KEY (table_id, round)
);

CREATE TABLE seats (
    table_id BIGINT NOT NULL,
    round INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    guild BIGINT NOT NULL,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    place INTEGER,  -- from 1, once the round has a result; equals share one
    points INTEGER,
    PRIMARY KEY (table_id, round, seat)
);
CREATE INDEX seats_by_player ON seats (player);

CREATE TABLE channels (
    id BIGINT NOT NULL,
    game TEXT NOT NULL,
    guild BIGINT NOT NULL,
    rules TEXT NOT NULL,  -- those last dealt here
    suits TEXT NOT NULL,
    PRIMARY KEY (id, game)
);

CREATE TABLE people (
    id BIGINT PRIMARY KEY,
    pings INTEGER NOT NULL
);
